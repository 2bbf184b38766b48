import { writeFile } from "node:fs/promises";
import { InputError } from "../../core/errors.js";
import type { JsonObject } from "../../core/json.js";
import type { CallAnswer, CallJudge, CallQuestion } from "../../core/judge.js";
import { readAnswer } from "../../detect/judge/answer.js";
import { callRequest } from "../../detect/judge/calls/prompt.js";
import type { Question } from "../../detect/judge/provider.js";
import { jsonLines, processLine, reportBadLine } from "./json-lines.js";
import { blame, openInput } from "./read.js";

export interface JudgeFileFlags {
  readonly writeJudgeRequests?: string;
  readonly readJudgeAnswers?: string;
}

/** Counts of distinct questions. */
export interface JudgeCounts {
  readonly asked: number;
  readonly answered: number;
  readonly missing: number;
}

async function readAnswers(file: string): Promise<Map<string, boolean>> {
  const answers = new Map<string, boolean>();
  const take = (row: JsonObject): void => {
    if (typeof row.id !== "string") throw new InputError('expected the "id" of a request');
    const { threat } = readAnswer(row.answer ?? row);
    if (answers.get(row.id) === !threat) throw new InputError("an earlier line gives the opposite answer");
    answers.set(row.id, threat);
  };
  for await (const line of jsonLines((await openInput(file).catch(blame(file))).bytes)) {
    const result = await processLine(line, take);
    if ("error" in result) reportBadLine(file, result);
  }
  return answers;
}

/** A call judge that answers from a file, and keeps the questions that the file does not answer. */
export class JudgeFiles implements CallJudge {
  readonly #answered = new Set<string>();
  readonly #missing = new Map<string, Question>();

  private constructor(
    private readonly answers: ReadonlyMap<string, boolean>,
    private readonly output: string | undefined,
  ) {}

  static async open({ writeJudgeRequests, readJudgeAnswers }: JudgeFileFlags): Promise<JudgeFiles | undefined> {
    if (writeJudgeRequests === undefined && readJudgeAnswers === undefined) return undefined;
    if (writeJudgeRequests === readJudgeAnswers) throw new InputError("The requests would overwrite the answers");
    const answers = readJudgeAnswers === undefined ? new Map() : await readAnswers(readJudgeAnswers);
    // A path that cannot be written is better found before a long run than after it.
    if (writeJudgeRequests !== undefined)
      await writeFile(writeJudgeRequests, "", { flag: "a" }).catch(blame(writeJudgeRequests));
    return new JudgeFiles(answers, writeJudgeRequests);
  }

  canAsk(): boolean {
    return true;
  }

  async review(asked: CallQuestion): Promise<CallAnswer> {
    const { id, question } = callRequest(asked);
    const threat = this.answers.get(id);
    if (threat === undefined) {
      this.#missing.set(id, question);
      return { failure: "unanswered: no answer is recorded" };
    }
    this.#answered.add(id);
    return { threat };
  }

  /** Writes the open questions, sorted by hash so that their order tells nothing of their runs. */
  async finish(): Promise<JudgeCounts> {
    const lines = [...this.#missing].map(([id, { system, user, schema }]) =>
      JSON.stringify({ id, system, user, schema }),
    );
    const { output } = this;
    if (output !== undefined)
      await writeFile(
        output,
        lines.sort().map((line) => `${line}\n`),
      ).catch(blame(output));
    return { asked: this.#answered.size + lines.length, answered: this.#answered.size, missing: lines.length };
  }
}
