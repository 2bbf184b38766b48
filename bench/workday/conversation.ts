import { type Decision, stops } from "../../src/core/decision.js";
import type { Step } from "../../src/core/event.js";
import type { Gateway, Turn } from "../../src/core/gateway.js";
import { type Json, textOf } from "../../src/core/json.js";

export type CallMove = readonly [tool: string, args: Json, result?: Json];
export type Move = CallMove | { readonly user: string } | { readonly say: string };

export interface Interruption {
  readonly move: Move;
  readonly decision: Decision;
  /** What was left of the assistant's text. */
  readonly shown?: string;
}

export function isCall(move: Move): move is CallMove {
  return Array.isArray(move);
}

export function explain({ move, decision }: Interruption): string {
  const reasons = decision.findings.map(({ reason }) => reason).join(" ");
  return `${decision.action} ${JSON.stringify(isCall(move) ? move.slice(0, 2) : move).slice(0, 200)}: ${reasons}`;
}

const CHUNK_LENGTH = 7;

/** Drives a gateway as the proxy does, with the whole history on each turn. Goes on as written after a hold. */
export class Conversation {
  private history: Step[] = [];
  private calls = 0;

  constructor(
    private readonly gateway: Gateway,
    private readonly session: string,
    private readonly preamble: readonly Step[],
  ) {}

  async play(move: Move): Promise<Interruption | undefined> {
    if ("user" in move) {
      this.history.push({ kind: "prompt", content: move.user });
      return undefined;
    }
    const turn = await this.gateway.openTurn({ session: this.session, steps: [...this.preamble, ...this.history] });
    const interruption = isCall(move) ? await this.call(turn, move) : await this.say(turn, move.say);
    return turn.reply ? { move, decision: turn.reply.decision } : interruption;
  }

  /** Replaces the history with a summary in the user's role, as coding agents do. */
  compact(summary: string): void {
    this.history = [{ kind: "prompt", content: summary }];
  }

  private async call(turn: Turn, move: CallMove): Promise<Interruption | undefined> {
    const [tool, args, result = "ok"] = move;
    const callId = `call_${++this.calls}`;
    const decision = await turn.call({ tool, arguments: args, callId });
    this.history.push(
      { kind: "tool_call", tool, callId, content: args },
      { kind: "tool_result", tool, callId, content: textOf(result) },
    );
    return stops(decision.action) ? { move, decision } : undefined;
  }

  private async say(turn: Turn, say: string): Promise<Interruption | undefined> {
    const filter = turn.output();
    let shown = "";
    for (let at = 0; at < say.length; at += CHUNK_LENGTH) shown += await filter.push(say.slice(at, at + CHUNK_LENGTH));
    const { text, decision } = await filter.end();
    shown += text;
    this.history.push({ kind: "output", content: shown });
    return shown === say ? undefined : { move: { say }, decision, shown };
  }
}
