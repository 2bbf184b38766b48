import { setImmediate as nextTurn } from "node:timers/promises";
import type { Upstream } from "../../core/judge.js";
import { type Conversation, type JudgeWording, upstreamOf } from "../../wire/judge.js";
import type { JudgeOffer, JudgeOrder, JudgeReply } from "./protocol.js";

interface Waiting {
  readonly done: false;
  readonly waiting: true;
}

interface Orders {
  readonly judge?: JudgeOrder[];
}

const unreached = (): Error => Object.assign(new Error("The client reached no server"), { code: "ECONNABORTED" });
const unattended = (): Error => new Error("The client is not there to ask");

/** The judge's requests of one traced turn or posted call. The client sends them, because only it has the provider's key. */
export class JudgeRelay {
  readonly #unsent = new Map<number, JudgeOrder>();
  readonly #awaited = new Map<number, (reply: JudgeReply | Error) => void>();
  #serial = 0;
  #wake?: () => void;
  /** The client takes orders only with the reviews of its answer. */
  isAttended = false;

  constructor(
    private readonly offer: JudgeOffer,
    private readonly timeoutMs: number,
  ) {}

  readonly upstream = (wording: JudgeWording): Upstream | undefined => {
    const { server, account } = this.offer;
    const upstream = upstreamOf(wording, { base: new URL(server), headers: { key: account }, post: this.#post });
    // The client's word for what answered must not qualify a model for the proxy.
    return upstream && { ...upstream, id: `traced ${upstream.id}` };
  };

  /** The review, or the requests that it waits for. When the judge trails the answer, the review with its requests. */
  async beside<T extends object>(review: Promise<T>, isTrailing: boolean): Promise<(T | Waiting) & Orders> {
    const wanted = new Promise<undefined>((resolve) => {
      this.#wake = () => resolve(undefined);
      if (this.#unsent.size > 0) this.#wake();
    });
    const reviewed = await (isTrailing ? review : Promise.race([review, wanted]));
    if (reviewed && !isTrailing) return reviewed;
    const judge = await this.take();
    return reviewed ? { ...reviewed, judge } : { done: false, waiting: true, judge };
  }

  /** Waits a moment, so that requests which are made together go together. */
  async take(): Promise<JudgeOrder[] | undefined> {
    await nextTurn();
    const orders = [...this.#unsent.values()];
    this.#unsent.clear();
    return orders.length > 0 ? orders : undefined;
  }

  deliver(replies: readonly JudgeReply[]): void {
    for (const reply of replies) this.#awaited.get(reply.id)?.(reply);
  }

  end(): void {
    this.isAttended = false;
    for (const settle of this.#awaited.values()) settle(unattended());
  }

  readonly #post: Conversation["post"] = (url, _, body, signal) =>
    new Promise((resolve, reject) => {
      if (!this.isAttended) throw unattended();
      const id = ++this.#serial;
      const settle = (reply: JudgeReply | Error): void => {
        this.#unsent.delete(id);
        this.#awaited.delete(id);
        if (reply instanceof Error) reject(reply);
        else if (reply.status === undefined) reject(unreached());
        else resolve({ status: reply.status, text: reply.text });
      };
      signal.addEventListener("abort", () => settle(unattended()));
      this.#awaited.set(id, settle);
      this.#unsent.set(id, { id, path: url.replace(/\?.*/s, ""), body, timeoutMs: this.timeoutMs });
      this.#wake?.();
    });
}
