import { createHmac, randomBytes } from "node:crypto";
import type { JudgeOffer, JudgeOrder, JudgeReply, Reviewed } from "../../server/turns/protocol.js";
import { credentialsIn, type HeaderValues, headersBeside, isSubscription } from "../../wire/credentials.js";
import type { Line } from "./line.js";

/** So that the gateway can tell one key from another, and can test no guess at any. */
const SALT = randomBytes(32);

/** Sends the judge's requests to the client's own model, around the gates. */
export interface Courier {
  readonly offer: JudgeOffer;
  send(order: JudgeOrder, signal: AbortSignal): Promise<Omit<JudgeReply, "id">>;
}

/** Nothing under a subscription's sign-in. */
export function offerOf(base: URL, headers: HeaderValues): JudgeOffer | undefined {
  if (isSubscription({ base, headers })) return undefined;
  const account = createHmac("sha256", SALT).update(`${base.searchParams.get("key")}\n${credentialsIn(headers)}`);
  return { server: `${base.protocol}//${base.host}`, account: account.digest("hex") };
}

export function fetchCourier(inner: Fetch, url: URL, init: RequestInit): Courier | undefined {
  const given = Object.fromEntries(new Headers(init.headers));
  const offer = offerOf(url, given);
  const send: Courier["send"] = async ({ path, body }, signal) => {
    // The gateway chooses the path and never the host, so that it cannot lead the key elsewhere.
    const target = Object.assign(new URL(url), { pathname: path });
    for (const name of ["alt", "$alt"]) if (target.searchParams.has(name)) target.searchParams.delete(name);
    const request = { ...init, method: "POST", headers: headersBeside(given), body, signal };
    const answer = await inner(target.href, { ...request, redirect: "manual" });
    const text = await answer.text();
    // An error's words may repeat the key.
    return { status: answer.status, text: answer.ok ? text : "" };
  };
  return offer && { offer, send };
}

export function repliesTo(
  orders: readonly JudgeOrder[] | undefined,
  courier: Courier,
  signal?: AbortSignal,
): Promise<JudgeReply[]> {
  const replies = (orders ?? []).map(async (order): Promise<JudgeReply> => {
    const limit = AbortSignal.any([AbortSignal.timeout(order.timeoutMs), ...(signal ? [signal] : [])]);
    return { id: order.id, ...(await courier.send(order, limit).catch(() => ({ text: "" }))) };
  });
  return Promise.all(replies);
}

/** The same line, whose turns offer this courier to the judge. */
export function withCourier(line: Line, courier: Courier | undefined): Line {
  if (!courier) return line;
  const carry = async (turn: string, { judge }: Reviewed, signal?: AbortSignal): Promise<Reviewed> =>
    line.judged(turn, await repliesTo(judge, courier, signal), signal);
  const carryOn = async (turn: string, first: Reviewed): Promise<void> => {
    for (let reviewed = first; reviewed.judge; ) reviewed = await carry(turn, reviewed);
  };
  return {
    ...line,
    open: (request, signal) => line.open({ ...request, judge: courier.offer }, signal),
    async review(turn, piece, signal) {
      let reviewed = await line.review(turn, piece, signal);
      while (reviewed.waiting) reviewed = await carry(turn, reviewed, signal);
      // In `observe` the answer does not wait, and a failure is the gateway's to record.
      carryOn(turn, reviewed).catch(() => undefined);
      return reviewed;
    },
  };
}

export type Fetch = (url: string | URL | Request, init?: RequestInit) => Promise<Response>;
