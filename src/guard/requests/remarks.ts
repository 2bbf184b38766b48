import type { OutputFilter } from "../../core/gateway.js";
import { textOf } from "../../core/json.js";
import { cutMark, cutNotice, type FileCut } from "../../holds/allowances/files.js";
import type { Remark } from "../../holds/answers/hearing.js";
import { noteAsked } from "../../holds/answers/questions.js";
import { latestTurn } from "../../holds/answers/turn.js";
import type { Chat } from "../../holds/context.js";
import { wordingFor } from "../../holds/wording/index.js";
import type { Runtime } from "../runtime.js";

/** What Taintline has to tell the user, after the first text of the model's that they will read. */
export class Remarks {
  #waiting: Remark[] = [];
  #turn = "";

  constructor(private readonly runtime: Runtime) {}

  /** A turn takes many requests, and each thing is said once. */
  async gather(chat: Chat, remarks: readonly Remark[], cuts: readonly FileCut[]): Promise<void> {
    const turn = remarks.length + cuts.length > 0 && chat.way === "proxy" ? latestTurn(chat.entries) : undefined;
    if (!turn) return;
    const told = turn.after.flatMap(({ step }) => (step.kind === "output" ? textOf(step.content) : [])).join();
    const toldFiles = new Set(cuts.filter((cut) => told.includes(cutMark(cut))).map(({ file, text }) => file + text));
    const untold = cuts.filter(({ entry, file, text }) => turn.after.includes(entry) && !toldFiles.has(file + text));
    this.#turn = turn.key;
    this.#waiting = [
      ...(untold.length > 0 ? [{ text: cutNotice(untold, await wordingFor(chat.entries)) }] : []),
      ...remarks.filter(({ text }) => !told.includes(text.split("\n", 1)[0] ?? "")),
    ];
  }

  async take(): Promise<string> {
    const remarks = this.#waiting.splice(0);
    // If this fails, an answer to the hold is told that it came too late, and the hold is shown again.
    for (const { hold } of remarks) if (hold) await noteAsked(this.runtime, hold, this.#turn).catch(() => undefined);
    return remarks.map(({ text }) => text).join("\n\n");
  }

  following(filter: OutputFilter): OutputFilter {
    if (this.#waiting.length === 0) return filter;
    let opening = "";
    return {
      push(text) {
        opening ||= text.trimStart();
        return filter.push(text);
      },
      end: async () => {
        const ending = await filter.end();
        // A program is going to parse an answer that opens like JSON or XML.
        const remarks = /^[^[{<]/.test(opening) && (await this.take());
        return remarks ? { ...ending, text: `${ending.text}\n\n${remarks}` } : ending;
      },
    };
  }
}
