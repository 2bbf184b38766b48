import type { IncomingHttpHeaders } from "node:http";
import { stops } from "../../core/decision.js";
import { InputError } from "../../core/errors.js";
import type { Gateway, Turn, TurnRequest } from "../../core/gateway.js";
import type { Upstream } from "../../core/judge.js";
import type { Document } from "../../wire/document.js";
import { Fault, refusal } from "../../wire/fault.js";
import type { Dialect, StreamGate, Translation } from "../../wire/format.js";
import { wholeStream } from "../../wire/framing/framing.js";
import { isOwnId } from "../../wire/ids.js";
import type { JudgeWording } from "../../wire/judge.js";
import { redactions } from "../../wire/redact.js";
import { readFiles } from "../../wire/request/files.js";
import type { Recall } from "../../wire/responses/memory.js";
import { Review } from "../../wire/review.js";
import { splice } from "../../wire/splice.js";
import type { Outbox } from "../../wire/stream/outbox.js";
import type { GatedRoute } from "../routes/table.js";
import type { Ledger } from "./ledger.js";
import { namesOf, refusalsFor } from "./names.js";

/** A million tokens of history, in blocks of fifty. Each new one is decided and recorded on its own. */
export const MAX_STEPS = 20_000;

/** A request to a model, whoever is going to send it. */
export interface Asking extends Pick<TurnRequest, "signal" | "traced"> {
  readonly gateway: Gateway;
  readonly route: GatedRoute;
  readonly dialect: Dialect;
  /** The provider's own path and query. */
  readonly url: string;
  readonly headers: IncomingHttpHeaders;
  readonly given: Document;
  readonly recall: Recall;
  readonly ledger: Ledger;
  /** How the judge reaches the request's own model. */
  readonly upstream?: (wording: JudgeWording) => Upstream | undefined;
}

export type Gated =
  /** The guard answers by itself. */
  | { readonly kind: "reply"; readonly contentType: string; readonly body: string; readonly charset?: BufferEncoding }
  /** `text` replaces the body. Without `gates`, the answer passes as it comes. */
  | { readonly kind: "send"; readonly text?: string; readonly gates?: AnswerGates };

export const isObserving = ({ config }: Gateway): boolean => config.profile === "observe";

const isStreamed = ({ route, given }: Asking, translation: Translation): boolean =>
  route.isStreamed ?? translation.isStreamed ?? given.value.stream === true;

/** Nothing when the guard fails in `observe`, which never interferes. */
async function unlessObserving<T>({ gateway, ledger }: Asking, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!isObserving(gateway)) throw error;
    ledger.fail(error);
    return undefined;
  }
}

/** The output and call gates, for the answer to one request. */
export class AnswerGates {
  constructor(
    private readonly asking: Asking,
    private readonly translation: Translation,
    private readonly review: Review,
  ) {}

  get dialect(): Dialect {
    return this.translation.dialect ?? this.asking.dialect;
  }

  /** Nothing when an answer of this type is to be read whole. */
  forStream(contentType: unknown, outbox: Outbox): StreamGate | undefined {
    const isStream = outbox.framing.isStream(
      String(contentType).toLowerCase(),
      isStreamed(this.asking, this.translation),
    );
    return isStream ? this.translation.gateStream?.(this.review, outbox) : undefined;
  }

  /** The answer's new text, or nothing when it stays as it is. */
  whole(read: () => Promise<Document>): Promise<string | undefined> {
    return unlessObserving(this.asking, async () => {
      const document = await read();
      const edits = (await this.translation.gateWhole?.(document, this.review)) ?? [];
      await this.asking.recall.saved();
      return edits.length > 0 ? splice(document.text, edits) : undefined;
    });
  }
}

/** Nothing when `observe` is to forward a body that no format reads. */
function translated({ gateway, route, given, url, recall }: Asking): Translation | undefined {
  try {
    return route.translate(given, { url, id: route.id, recall });
  } catch (error) {
    if (isObserving(gateway) && error instanceof Fault && error.code === "unsupported_route") return undefined;
    throw error;
  }
}

function openTurn(asking: Asking, translation: Translation): Promise<Turn | undefined> {
  const { gateway, headers, signal, traced } = asking;
  const names = namesOf(headers, translation.request.value);
  const upstream = translation.judge && asking.upstream?.(translation.judge);
  const steps = translation.steps.map(({ step }) => step);
  return unlessObserving(asking, () => {
    if (steps.length > MAX_STEPS) throw new InputError(`The request has more than ${MAX_STEPS} blocks and tools`);
    return gateway.openTurn({ ...names, steps, readOnly: !translation.reply, signal, traced, upstream });
  });
}

/** Applies the prompt and read gates. The formats' differences live in their translations. */
export async function gateRequest(asking: Asking): Promise<Gated> {
  const { gateway, route, given, recall, ledger } = asking;
  const refusals = refusalsFor(asking, gateway.config);
  await unlessObserving(asking, () => recall.load(given.value, route.id));
  const ownResponse = isOwnId(route.id) ? recall.thread(route.id)?.ownResponse : undefined;
  if (ownResponse) return { kind: "reply", contentType: "application/json", body: ownResponse };

  const translation = translated(asking);
  if (!translation) return { kind: "send" };
  await readFiles(translation.steps);
  const turn = await openTurn(asking, translation);
  if (!turn) return { kind: "send" };
  ledger.track(turn.decisions);
  if (turn.reply && translation.reply) {
    const { decision, calls, text } = turn.reply;
    ledger.track([decision]);
    if (refusals === "error" && calls.length === 0 && stops(decision.action)) throw refusal(decision, text);
    const body = translation.reply(turn.reply, isStreamed(asking, translation));
    await recall.saved();
    if (typeof body === "string") return { kind: "reply", contentType: "application/json", body };
    const { framing } = translation.dialect ?? asking.dialect;
    return {
      kind: "reply",
      contentType: framing.contentType,
      body: wholeStream(body, framing),
      charset: framing.charset,
    };
  }

  const { request, steps, gateWhole, tidy, wrap } = translation;
  const edits = redactions(request.value, steps, turn.decisions, tidy);
  const edited = request === given && edits.length === 0 ? undefined : splice(request.text, edits);
  const text = edited && wrap ? wrap(edited) : edited;
  const review = new Review(turn, refusals);
  ledger.track(review.decisions);
  return {
    kind: "send",
    text: text === undefined || text === given.text ? undefined : text,
    gates: gateWhole && new AnswerGates(asking, translation, review),
  };
}
