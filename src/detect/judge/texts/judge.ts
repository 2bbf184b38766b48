import type { Config } from "../../../core/config.js";
import type { ArgumentOrigin, Failure, Finding } from "../../../core/decision.js";
import type { Channel, Signal } from "../../../core/detection.js";
import type { Json } from "../../../core/json.js";
import { maskSensitive } from "../../sensitive/mask.js";
import { answerSchema, readAnswer, spansOfQuote } from "../answer.js";
import type { Configured } from "../client.js";
import { fenced } from "../fence.js";
import { asJudgeError, type Question } from "../provider.js";
import { type Hint, MAX_PARTS, PART_LENGTH, type Part, partsOf } from "./parts.js";
import { CHANNEL_NAMES, EXFILTRATION, INJECTION, type Prompt, UNREQUESTED } from "./prompts.js";

type Client = (question: Question, deadline: number) => Promise<unknown>;

const TEXT_PROMPTS = [INJECTION, EXFILTRATION];
const SCORES = { clean: 0.05, medium: 0.7, high: 0.9 } as const;
const TASK_LENGTH = 2000;
const LONGEST_CALL = 4 * PART_LENGTH;

export interface ReviewContext {
  readonly channel: Channel;
  readonly tenant?: string;
  readonly task?: string;
  readonly hints?: readonly Hint[];
  /** Otherwise, of a long text, only the parts with a hint are read. */
  readonly readsAll?: boolean;
}

export interface Review {
  readonly score: number;
  /** Empty when the judge saw no threat. Spans refer to the text. */
  readonly findings: readonly Finding[];
  readonly failures: readonly Failure[];
}

export interface CallUnderReview {
  readonly request: string;
  readonly tool: string;
  readonly arguments: Json;
  readonly origins: readonly ArgumentOrigin[];
}

/** Neither method rejects. Each call has `deadlineMs` for all of its requests. */
export interface Judge {
  /** Of the two text detectors, by detector name. */
  readonly promptVersions: Readonly<Record<string, string>>;
  review(text: string, context: ReviewContext): Promise<Review>;
  reviewCall(call: CallUnderReview): Promise<Signal>;
}

function detectorOf({ category }: Prompt): string {
  return `judge/${category}`;
}

function unread(prompt: Prompt, reason: string): Review {
  return { score: 0, findings: [], failures: [{ detector: detectorOf(prompt), reason }] };
}

/** Keeps both ends, where a request usually says what it wants. */
function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length / 2)}\n[...]\n${text.slice(-length / 2)}`;
}

async function ask(client: Client, prompt: Prompt, user: string, deadline: number, part?: Part): Promise<Review> {
  const { category, system, reason } = prompt;
  try {
    const reply = await client({ question: category, system, user, schema: answerSchema(category) }, deadline);
    const { threat, severity, quotes } = readAnswer(reply);
    if (!threat) return { score: SCORES.clean, findings: [], failures: [] };
    const finding: Finding = { category, severity, detector: detectorOf(prompt), reason };
    const { text = "", start = 0 } = part ?? {};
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

/** The passages that the agent read are left out, so that they cannot work on the judge as they did on the agent. */
async function reviewCall(client: Client, call: CallUnderReview, deadline: number): Promise<Signal> {
  // Each string is masked before it is escaped, and the whole again for secrets that only their key gives away.
  const json = JSON.stringify({ tool: call.tool, arguments: call.arguments }, (_, value) =>
    typeof value === "string" ? maskSensitive(value) : value,
  );
  if (json.length > LONGEST_CALL)
    return { score: 0, findings: [], failure: `too_large: the call has over ${LONGEST_CALL} characters` };
  const origins = call.origins.map(({ path, origin }) => `${JSON.stringify(path)}: ${origin}`).join("\n");
  const user = fenced({
    REQUEST: shortened(maskSensitive(call.request), PART_LENGTH) || "(none)",
    CALL: maskSensitive(json),
    ORIGINS: shortened(maskSensitive(origins), TASK_LENGTH),
  });
  const { score, findings, failures } = await ask(client, UNREQUESTED, user, deadline);
  return { score, findings, ...(failures[0] && { failure: failures[0].reason }) };
}

export function textJudge({ client, model }: Configured, { deadlineMs }: Config["judge"]): Judge {
  const deadline = (): number => performance.now() + deadlineMs;
  const clientOf =
    (tenant?: string): Client =>
    (question, by) =>
      client.ask({ model, tenant }, question, by);
  return {
    promptVersions: Object.fromEntries(TEXT_PROMPTS.map((prompt) => [detectorOf(prompt), prompt.version])),
    review: (text, context) => review(clientOf(context.tenant), text, context, deadline()),
    reviewCall: (call) => reviewCall(clientOf(), call, deadline()),
  };
}
