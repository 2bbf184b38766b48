import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Gateway } from "../../core/gateway.js";
import { CHAT } from "../../wire/dialects.js";
import { parseDocument } from "../../wire/document.js";
import { Fault } from "../../wire/fault.js";
import { recallFrom } from "../../wire/responses/memory.js";
import { gateRequest, isObserving } from "../proxy/gating.js";
import { Ledger } from "../proxy/ledger.js";
import { checkUngated } from "../routes/ungated.js";
import { errorResponse, OpenTurn } from "./open-turn.js";
import type { JudgeReply, Opening, Piece, Reviewed, TurnOpener } from "./protocol.js";
import { JudgeRelay } from "./relay.js";
import { tracedRoute } from "./route.js";

export interface Limits {
  readonly turns: number;
  /** Of the open turns' requests and answers together. */
  readonly characters: number;
  readonly idleMs: number;
}

const LIMITS: Limits = { turns: 2000, characters: 256_000_000, idleMs: 30 * 60_000 };

/** Who asks: their view of the gateway, when they leave, and where to note what their request came to. */
export interface Asker {
  readonly gateway: Gateway;
  readonly signal?: AbortSignal;
  readonly ledger?: Ledger;
}

/** A turn's share of the limits. It is taken before the request is decided, so `turn` comes later. */
interface Seat {
  readonly ending: AbortController;
  readonly expiry: NodeJS.Timeout;
  characters: number;
  turn?: OpenTurn;
  relay?: JudgeRelay;
  /** Of the piece in hand. */
  review?: Promise<Reviewed>;
  isBusy?: boolean;
}

/** One tenant's traced requests. The gateway decides them as the proxy would, and the client does the sending. */
export class TurnDesk {
  private readonly seats = new Map<string, Seat>();
  /** In `observe` the judge is asked after the answer has gone, so its relay outlives the turn. */
  private readonly trailing = new LRUCache<string, JudgeRelay>({ max: LIMITS.turns, ttl: 10 * 60_000 });
  private characters = 0;

  constructor(private readonly limits = LIMITS) {}

  async open(request: TurnOpener, asker: Asker): Promise<Opening> {
    const { gateway } = asker;
    const id = randomUUID();
    const ledger = new Ledger();
    let dialect = CHAT;
    try {
      const found = tracedRoute(request);
      const { route } = found;
      dialect = found.dialect;
      if (route.kind !== "gate") {
        checkUngated(request.method, found, gateway.config);
        return { next: "send" };
      }
      if (request.body === undefined) return { next: "body" };

      const seat = this.take(id, request.body.length);
      const given = parseDocument(request.body === "" && route.bodyOptional ? "{}" : request.body);
      const headers = Object.fromEntries(
        Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]),
      );
      const { signal } = seat.ending;
      seat.relay = request.judge && new JudgeRelay(request.judge, gateway.config.judge.deadlineMs);
      const gated = await gateRequest({
        gateway,
        route,
        dialect,
        url: request.path,
        headers,
        given,
        recall: recallFrom(gateway.logs, "traced"),
        ledger,
        signal,
        traced: true,
        upstream: seat.relay?.upstream,
      });
      if (gated.kind === "reply") {
        const headers = { "content-type": gated.contentType, ...ledger.headers() };
        return { next: "respond", response: { status: 200, headers, body: gated.body } };
      }
      // Nobody would close the turn of a caller who has left.
      if (gated.gates && !asker.signal?.aborted) seat.turn = new OpenTurn(gated.gates, gated.gates.dialect, ledger);
      return { next: "send", body: gated.text, turn: gated.gates && id, headers: ledger.headers() };
    } catch (error) {
      return { next: "respond", response: errorResponse(ledger.fail(error), dialect, ledger) };
    } finally {
      if (!this.seats.get(id)?.turn) this.close(id);
      report(ledger, asker);
    }
  }

  async review(id: string, piece: Piece, asker: Asker): Promise<Reviewed> {
    const { seat, turn } = this.idle(id);
    if (seat.review) throw new Fault(409, "turn_busy", "Bring the judge's replies before the next piece");
    if (seat.relay) seat.relay.isAttended = true;
    return this.attend(id, seat, asker, () => {
      this.charge(seat, piece.text.length);
      return turn.review(piece);
    });
  }

  /** Takes the provider's replies to the judge's requests, and goes on with the review that waits for them. */
  async judged(id: string, replies: readonly JudgeReply[], asker: Asker): Promise<Reviewed> {
    const trailing = this.trailing.get(id);
    if (trailing) {
      trailing.deliver(replies);
      return { done: !this.seats.has(id), judge: await trailing.take() };
    }
    const { seat } = this.idle(id);
    const { review, relay } = seat;
    if (!review) throw new Fault(409, "turn_busy", "No review of this turn waits for the judge");
    relay?.deliver(replies);
    return this.attend(id, seat, asker, () => review);
  }

  private idle(id: string): { seat: Seat; turn: OpenTurn } {
    const seat = this.seats.get(id);
    if (!seat?.turn) {
      throw new Fault(404, "not_found", "No such turn is open: it has ended or expired, or the gateway has restarted");
    }
    if (seat.isBusy) throw new Fault(409, "turn_busy", "Send the pieces of an answer one at a time");
    return { seat, turn: seat.turn };
  }

  private async attend(id: string, seat: Seat, asker: Asker, review: () => Promise<Reviewed>): Promise<Reviewed> {
    const leave = (): void => this.close(id);
    let reviewed: Reviewed | undefined;
    try {
      seat.isBusy = true;
      seat.expiry.refresh();
      asker.signal?.addEventListener("abort", leave);
      seat.review = review();
      const isTrailing = isObserving(asker.gateway);
      reviewed = await (seat.relay?.beside(seat.review, isTrailing) ?? seat.review);
      if (isTrailing && reviewed.judge) this.trailing.set(id, seat.relay);
      if (!reviewed.waiting) seat.review = undefined;
      return reviewed;
    } finally {
      seat.isBusy = false;
      asker.signal?.removeEventListener("abort", leave);
      if (reviewed?.done !== false) this.close(id, asker);
    }
  }

  /** SDKs stop reading at a stream's last event, so this may be the end of a turn that went well. */
  close(id: string, asker?: Asker): void {
    const seat = this.seats.get(id);
    if (!seat) return;
    this.seats.delete(id);
    this.characters -= seat.characters;
    clearTimeout(seat.expiry);
    seat.ending.abort();
    if (!this.trailing.has(id)) seat.relay?.end();
    if (seat.turn && asker) report(seat.turn.ledger, asker);
  }

  private take(id: string, characters: number): Seat {
    const { turns, idleMs } = this.limits;
    if (this.seats.size >= turns)
      throw new Fault(429, "too_many_requests", `This tenant already has ${turns} open turns`);
    const expiry = setTimeout(() => this.close(id), idleMs).unref();
    const seat = { ending: new AbortController(), expiry, characters: 0 };
    this.seats.set(id, seat);
    this.charge(seat, characters);
    return seat;
  }

  private charge(seat: Seat, characters: number): void {
    const limit = this.limits.characters;
    if (this.characters + characters > limit)
      throw new Fault(429, "too_many_requests", `This tenant's open turns would hold more than ${limit} characters`);
    seat.characters += characters;
    this.characters += characters;
  }
}

function report({ decisions, failure }: Ledger, { ledger }: Asker): void {
  ledger?.track(decisions);
  if (failure !== undefined) ledger?.fail(failure);
}
