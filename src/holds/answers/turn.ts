import { leavesOf, textOf } from "../../core/json.js";
import type { Entry } from "../../history/history.js";
import type { Source } from "../../history/source.js";

/** What clients put into the user's turn beside the user's words. */
const NOT_TYPED = /^\s*(?:<[\w-]+>|\[Request interrupted|# AGENTS\.md instructions)/;
/** The arguments by which an agent can send words that come back as a prompt. */
const SPEAKING_KEYS = /^(?:prompt|message|command|cmd|chars)$/;

export function hasVoice({ parts }: Entry, voice: string): boolean {
  return parts.some((part) => part.voice === voice);
}

export function typedIn({ parts }: Entry): Source[] {
  const said = parts.filter(({ voice }) => voice === "user").map(({ source }) => source);
  return said.filter(({ content }) => !NOT_TYPED.test(textOf(content).slice(0, 200)));
}

/** The user's latest turn, and what stands around it. */
export interface UserTurn {
  readonly key: string;
  /** Its texts, in order. */
  readonly said: readonly string[];
  /** The key of the user's turn before it. */
  readonly previous?: string;
  /** What came between the two. */
  readonly before: readonly Entry[];
  /** What the agent has said and done since. Only a turn that it has not answered yet is acted on. */
  readonly after: readonly Entry[];
}

const isAgents = ({ step }: Entry): boolean => step.kind !== "prompt" && step.kind !== "system";
const isUsers = (entry: Entry): boolean => hasVoice(entry, "user");

export function latestTurn(entries: readonly Entry[]): UserTurn | undefined {
  const last = entries.findLastIndex(isUsers);
  if (last < 0) return undefined;
  const start = entries.findLastIndex((entry, index) => index < last && isAgents(entry)) + 1;
  const previous = entries.findLastIndex((entry, index) => index < start && isUsers(entry));
  return {
    key: entries[last]?.key ?? "",
    said: entries
      .slice(start, last + 1)
      .flatMap(typedIn)
      .map(({ content }) => textOf(content).trim()),
    previous: entries[previous]?.key,
    before: entries.slice(previous + 1, start),
    after: entries.slice(last + 1).filter(isAgents),
  };
}

/** Whether the agent may have sent these words itself: as a prompt that it scheduled, or by running its own client. */
export function isEcho({ said, before }: UserTurn, entries: readonly Entry[]): boolean {
  const wordsOf = (text: string): string => ` ${text.toLowerCase().replace(/[^\p{L}\p{M}\p{N}_-]+/gu, " ")} `;
  const answer = wordsOf(said.join(" ")).trim();
  const recent = new Set(before);
  return entries.some(
    (entry) =>
      entry.step.kind === "tool_call" &&
      !entry.decision?.notice &&
      leavesOf(entry.step.content, 64).some(({ path, value }) => {
        if (typeof value !== "string" || !path.some((key) => SPEAKING_KEYS.test(String(key)))) return false;
        return recent.has(entry) ? wordsOf(value).includes(` ${answer} `) : wordsOf(value).trim() === answer;
      }),
  );
}
