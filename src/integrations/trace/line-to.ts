import { InputError } from "../../core/errors.js";
import type { Opening, Reviewed } from "../../server/turns/protocol.js";
import { behind } from "../library/behind.js";
import type { Guard } from "../library/guard.js";
import { GatewayError, type RemoteGuard } from "../remote.js";
import type { Line } from "./line.js";

/** Another program's JSON must not read as "nothing to change". */
function checked<T>(answer: T, isOurs: boolean): T {
  if (!isOurs) throw new GatewayError("The answer is not a Taintline gateway's");
  return answer;
}

function remoteLine(guard: RemoteGuard): Line {
  return {
    async open(request) {
      const opening = await guard.request<Opening>("POST", "/api/v1/turns", request);
      const isAsking = opening?.next === "body" && request.body === undefined;
      return checked(opening, isAsking || opening?.next === "send" || opening?.response !== undefined);
    },
    async review(turn, piece) {
      const reviewed = await guard.request<Reviewed>("POST", `/api/v1/turns/${turn}/answer`, piece);
      return checked(
        reviewed,
        reviewed?.done === true || (reviewed?.done === false && (!piece.done || !!reviewed.waiting)),
      );
    },
    async judged(turn, replies) {
      const reviewed = await guard.request<Reviewed>("POST", `/api/v1/turns/${turn}/judge`, { replies });
      return checked(reviewed, typeof reviewed?.done === "boolean");
    },
    close: (turn) => void guard.request("DELETE", `/api/v1/turns/${turn}`).catch(() => undefined),
  };
}

export function lineTo(guard: Guard | RemoteGuard): () => Promise<Line> {
  const parts = behind.get(guard);
  // Loaded only here, so that a client of a gateway does not carry the translators.
  if (parts) return async () => (await import("./in-process.js")).lineInProcess(parts);
  if (!("request" in guard)) throw new InputError("guard must be what createGuard() resolves to or connect() returns");
  return async () => remoteLine(guard);
}
