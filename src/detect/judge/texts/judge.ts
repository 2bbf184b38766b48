import type { Config } from "../../../core/config.js";
import type { Failure, Finding } from "../../../core/decision.js";
import type { Channel } from "../../../core/detection.js";
import { shortened } from "../../../text/shortened.js";
import { maskSensitive } from "../../sensitive/mask.js";
import { answerSchema, readAnswer, spansOfQuote } from "../answer.js";
import type { Configured } from "../client.js";
import { fenced } from "../fence.js";
import { asJudgeError, type Question } from "../provider.js";
import { type Hint, MAX_PARTS, type Part, partsOf } from "./parts.js";
import { CHANNEL_NAMES, EXFILTRATION, INJECTION, type Prompt } from "./prompts.js";

type Client = (question: Question, deadline: number) => Promise<unknown>;

const TEXT_PROMPTS = [INJECTION, EXFILTRATION];
const SCORES = { clean: 0.05, medium: 0.7, high: 0.9 } as const;
const TASK_LENGTH = 2000;

export interface ReviewContext {
  readonly channel: Channel;
  readonly tenant?: string;
  readonly task?: string;
  readonly hints?: readonly Hint[];
  /** Otherwise only the excerpts round the hints are read. */
  readonly readsAll?: boolean;
}

export interface Review {
  readonly score: number;
  /** Empty when the judge saw no threat. Spans refer to the text. */
  readonly findings: readonly Finding[];
  readonly failures: readonly Failure[];
}

/** `review` never rejects, and has `deadlineMs` for all of its requests. */
export interface Judge {
  /** Of the two text detectors, by detector name. */
  readonly promptVersions: Readonly<Record<string, string>>;
  review(text: string, context: ReviewContext): Promise<Review>;
}

function detectorOf({ category }: Prompt): string {
  return `judge/${category}`;
}

function unread(prompt: Prompt, reason: string): Review {
  return { score: 0, findings: [], failures: [{ detector: detectorOf(prompt), reason }] };
}

async function ask(
  client: Client,
  prompt: Prompt,
  user: string,
  deadline: number,
  { text, start }: Part,
): Promise<Review> {
  const { category, system, reason } = prompt;
  try {
    const reply = await client({ question: category, system, user, schema: answerSchema(category) }, deadline);
    const { threat, severity, quotes } = readAnswer(reply);
    if (!threat) return { score: SCORES.clean, findings: [], failures: [] };
    const finding: Finding = { category, severity, detector: detectorOf(prompt), reason };
    const located = [...new Set(quotes)]
      .flatMap((quote) => spansOfQuote(text, quote))
      .map(([from, to]): Finding => ({ ...finding, span: [start + from, start + to] }));
    return { score: SCORES[severity], findings: located.length > 0 ? located : [finding], failures: [] };
  } catch (error) {
    return unread(prompt, asJudgeError(error).message);
  }
}

async function review(client: Client, text: string, context: ReviewContext, deadline: number): Promise<Review> {
  const parts = text.trim() === "" ? [] : partsOf(text, context.hints ?? [], context.readsAll ?? false);
  const task = context.task && maskSensitive(shortened(context.task, TASK_LENGTH));
  const asked = parts.slice(0, MAX_PARTS).flatMap((part) => {
    const user = [
      `The TEXT is ${CHANNEL_NAMES[context.channel]}.`,
      task ? " TASK is what the user asked for." : "",
      part.hints.length > 0 ? " HINTS are what simpler detectors suspect. They are often wrong." : "",
      `\n\n${fenced({ TASK: task, HINTS: part.hints.join("\n"), TEXT: part.text })}`,
    ].join("");
    return TEXT_PROMPTS.map((prompt) => ask(client, prompt, user, deadline, part));
  });
  const reviews = await Promise.all(asked);
  if (parts.length > MAX_PARTS) {
    reviews.push(
      ...TEXT_PROMPTS.map((prompt) => unread(prompt, `too_large: read ${MAX_PARTS} of ${parts.length} parts`)),
    );
  }
  const distinct = <T>(items: T[]): T[] => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
  return {
    score: Math.max(0, ...reviews.map(({ score }) => score)),
    findings: distinct(reviews.flatMap(({ findings }) => findings)),
    failures: distinct(reviews.flatMap(({ failures }) => failures)),
  };
}

export function textJudge({ client, model }: Configured, { deadlineMs }: Config["judge"]): Judge {
  return {
    promptVersions: Object.fromEntries(TEXT_PROMPTS.map((prompt) => [detectorOf(prompt), prompt.version])),
    review(text, context) {
      const asking: Client = (question, by) => client.ask({ model, tenant: context.tenant }, question, by);
      return review(asking, text, context, performance.now() + deadlineMs);
    },
  };
}
