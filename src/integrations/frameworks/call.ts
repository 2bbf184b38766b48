import { ACTIONS, type Decision } from "../../core/decision.js";
import type { Event } from "../../core/event.js";
import type { Deciding } from "../../server/turns/calls.js";
import type { JudgeOffer, JudgeReply } from "../../server/turns/protocol.js";
import { type Behind, behind } from "../library/behind.js";
import { GatewayError, type RemoteGuard } from "../remote.js";
import { repliesTo } from "../trace/judge.js";
import { modelCourier, type OwnModel } from "./judge.js";
import type { AnyGuard } from "./options.js";

interface Desk {
  open(event: Event, judge: JudgeOffer): Promise<Deciding>;
  judged(id: string, replies: readonly JudgeReply[]): Promise<Deciding>;
}

async function deskInProcess({ gateway }: Behind): Promise<Desk> {
  // Loaded only here, so that a client of a gateway does not carry the translators.
  const desk = new (await import("../../server/turns/calls.js")).CallDesk();
  return {
    open: (event, judge) => desk.open(event, judge, gateway),
    judged: (id, replies) => desk.judged(id, replies, gateway),
  };
}

function remoteDesk(guard: RemoteGuard): Desk {
  const post = async (route: string, body: object): Promise<Deciding> => {
    const answer = await guard.request<Deciding>("POST", route, body);
    // A caller that looks for `hold` and `block` would take any other program's JSON for a pass.
    if (answer?.decision ? ACTIONS.includes(answer.decision.action) : typeof answer?.id === "string") return answer;
    throw new GatewayError("The answer is not a Taintline gateway's decision");
  };
  return {
    open: (event, judge) => post("calls", { event, judge }),
    judged: (id, replies) => post(`calls/${id}/judge`, { replies }),
  };
}

/** Like `guard.inspect`, and the judge may ask `model` about the call. */
export async function inspectCall(guard: AnyGuard, event: Event, model: OwnModel | undefined): Promise<Decision> {
  const courier = model && modelCourier(model);
  if (!courier) return guard.inspect(event);
  const parts = behind.get(guard);
  const desk = parts ? await deskInProcess(parts) : remoteDesk(guard as RemoteGuard);
  const carry = async ({ id, judge }: Deciding): Promise<Deciding> => desk.judged(id, await repliesTo(judge, courier));
  const carryOn = async (first: Deciding): Promise<void> => {
    for (let deciding = first; deciding.judge; ) deciding = await carry(deciding);
  };
  try {
    let deciding = await desk.open(event, courier.offer);
    while (!deciding.decision) deciding = await carry(deciding);
    // In `observe` the call does not wait, and a failure is the gateway's to record.
    carryOn(deciding).catch(() => undefined);
    await parts?.alert?.(event, deciding.decision);
    return deciding.decision;
  } catch (error) {
    // The replies have reached another gateway, or one that has restarted.
    if (!parts && error instanceof GatewayError && error.status === 404) return guard.inspect(event);
    throw error;
  }
}
