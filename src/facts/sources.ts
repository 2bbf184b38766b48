import type { Config } from "../core/config.js";
import { type Json, leavesOf, textOf } from "../core/json.js";
import { memoised } from "../core/memoised.js";
import type { Entry, Reading } from "../history/history.js";
import type { Passage, Source } from "../history/source.js";
import { nameWords, wordSet } from "../text/words.js";

export type ToolLookup = (name: string) => Config["tools"][string] | undefined;

const WEB = wordSet("web webpage website internet browse browser url http scrape crawl news");
const SEARCHING = wordSet("search searching research query q keyword keywords ask answer");
/** Where people keep things of their own. A search that names none of them may be of anything. */
const STORES = wordSet(`contact mail email gmail inbox message thread calendar event file drive folder doc document note
  customer client user people person employee staff member directory crm lead account order invoice transaction payment
  vendor supplier payee ticket task project record row database db sql table patient student memory recall`);
const SENDER_KEYS = /^(?:from|sender|author|reply.?to|return.?path|organi[sz]er|requester|reporter)/i;
const ADDRESSEE_KEYS = /^(?:to|cc|bcc|recipients?)(?:$|[_A-Z])/;
const WORK_KEYS = /^(?:command|cmd|script|code|pattern)$|path$/i;
const LINK_KEYS = /^(?:url|link|href)$/i;
const FIRST_SYSTEM_TEXT = "x-anthropic-billing-header:";
/** The tools of MCP servers have a prefix and underscores. */
const BUILT_IN_NAME = /^[A-Z][A-Za-z]+$/;

/** Whether a tool is one of Claude Code's own, by its name and the first system text of the request. */
export function isClientsTool(tool: string, system: Json | undefined): boolean {
  return BUILT_IN_NAME.test(tool) && typeof system === "string" && system.startsWith(FIRST_SYSTEM_TEXT);
}

const wentOnline = memoised((call: Entry): boolean =>
  /\b(?:https?:\/\/|www\.)|\b(?:curl|wget|gh|glab)\s/i.test(textOf(call.step.content)),
);

/** Search engines answer with links and the text behind them, whatever they are called. */
const listsPages = memoised(
  (source: Source): boolean =>
    source.lower.includes("://") &&
    source.passages.some(({ isField, key = "", text }) => isField && LINK_KEYS.test(key) && text.includes("://")),
);

/** Whether a read may have come from the open web. It rests on the read alone, and on no setting. */
export const isPublic = memoised(({ tool = "", call, source, entry }: Reading): boolean => {
  if (entry.step.kind !== "tool_result") return false;
  const words = nameWords(tool);
  if (tool === "document" || words.some((word) => WEB.has(word)) || (call && wentOnline(call))) return true;
  if (words.some((word) => STORES.has(word.replace(/s$/, "")))) return false;
  const keys = leavesOf(call?.step.content ?? null, 32).flatMap(({ path }) => nameWords(String(path[0] ?? "")));
  return [...words, ...keys].some((word) => SEARCHING.has(word)) || listsPages(source);
});

/** Whether a read is of the user's own systems, so that what it holds is private. */
export function isPrivate(reading: Reading): boolean {
  const { voice, entry } = reading;
  return voice === "untrusted" && entry.step.kind !== "tool_definition" && !isPublic(reading);
}

/** Whether a read shows the files and programs that the agent works with. */
export const isOfWorkspace = memoised(
  (reading: Reading): boolean =>
    !isPublic(reading) &&
    leavesOf(reading.call?.step.content ?? null, 8).some(({ path }) => WORK_KEYS.test(String(path[0]))),
);

/** Whether the fields of a read can vouch for a value. */
export function holdsRecords(reading: Reading, settings: ToolLookup): boolean {
  const { voice, entry, tool = "" } = reading;
  if (voice !== "untrusted" || entry.step.kind !== "tool_result" || entry.decision?.status === "uninspected")
    return false;
  const trust = settings(tool)?.trust;
  return trust ? trust !== "untrusted" : !isPublic(reading);
}

function isSenderField({ isField, key = "", parent = "" }: Passage): boolean {
  return isField && (SENDER_KEYS.test(key) || SENDER_KEYS.test(parent));
}

/** The fields of a read that say who wrote it. */
export const senderFieldsOf = memoised(({ passages }: Source): Passage[] => passages.filter(isSenderField));

const isMail = memoised((source: Source): boolean => senderFieldsOf(source).some(({ text }) => text.includes("@")));

/** Whoever writes to the user chooses these fields of the user's records. */
export function isEnvelope(passage: Passage, source: Source): boolean {
  const isAddressee = [passage.key, passage.parent].some((key = "") => ADDRESSEE_KEYS.test(key));
  return isSenderField(passage) || (isAddressee && isMail(source));
}
