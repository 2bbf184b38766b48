import type { Config } from "../core/config.js";
import type { Decision } from "../core/decision.js";
import type { Hold } from "../core/store.js";
import { plainName } from "../history/concern.js";
import { blockOf, MAX_HEAD, withoutShown } from "./shown.js";
import { WORDINGS } from "./wording/index.js";
import { en } from "./wording/languages/en.js";
import type { Ground, Wording } from "./wording/wording.js";

const NOTICE = /\[Taintline (held|blocked|stopped|rejected) ([\w.-]+), id (tl_[0-9a-f]{20})\]/g;

const GROUNDS: Readonly<Record<string, Ground>> = {
  unrequested_action: "unrequested",
  injected_action: "steered",
  memory_poisoning: "steered",
  cross_hop_provenance: "steered",
  untrusted_destination: "destination",
  untrusted_argument: "destination",
  unconfirmed_destination: "destination",
  lookalike: "destination",
  secret_leak: "leak",
  data_exfiltration: "leak",
  remote_code: "code",
  obfuscated: "code",
  credential_read: "access",
  guarded_write: "access",
  tampering: "access",
  destruction: "loss",
  wipe: "loss",
  policy: "rule",
};

export interface NoticeMark {
  readonly outcome: "held" | "blocked" | "stopped" | "rejected";
  readonly subject: string;
  readonly id: string;
}

export function noticesIn(text: string): NoticeMark[] {
  if (!text.includes("[Taintline ")) return [];
  return [...withoutShown(text).matchAll(NOTICE)].map(([, outcome, subject = "", id = ""]) => ({
    outcome: outcome as NoticeMark["outcome"],
    subject,
    id,
  }));
}

export function markOf({ outcome, subject, id }: NoticeMark): string {
  return `[Taintline ${outcome} ${plainName(subject)}, id ${id}]`;
}

/** With `users: untrusted` the notice is a neutral one, and nobody but an operator may be asked. */
export function offersApproval(notice = ""): boolean {
  return noticesIn(notice)[0]?.outcome === "held";
}

/** The words with which a user answers one notice and no other. The guard gives them no more weight than if typed. */
export function answerToNotice(id: string, isApproved: boolean): string {
  return `${isApproved ? "approve" : "reject"} ${id}`;
}

/** Enough of an address to recognise it, and too little to act on. */
function hint(value: string): string {
  const characters = value.replace(/^\w+:\/\/(?:www\.)?/, "").replace(/[^A-Za-z0-9@.-]/g, "");
  return characters.length < 12 ? "" : `It was meant for ${characters.slice(0, 4)}…${characters.slice(-4)}.`;
}

export function reasonOf({ findings, failures = [] }: Decision, { grounds }: Wording = en): string {
  const grave = findings.filter(({ severity }) => severity === "high" || severity === "medium");
  const told = grave.length > 0 ? grave : findings;
  const reasons = [
    ...told.map(({ reason }) => reason),
    ...failures.map(({ reason }) => `It could not be checked: ${reason}`),
  ];
  const english = [...new Set(reasons)]
    .slice(0, 3)
    .map((reason) => reason.replace(/\.?$/, "."))
    .join(" ");
  if (!grounds) return english;
  const translated = new Set(grave.slice(0, 3).flatMap(({ category }) => GROUNDS[category] ?? []));
  return `${[...translated].map((ground) => grounds[ground]).join(" ") || grounds.other} (${english})`;
}

/** How far "always" can reach for a held call. */
export type Reach = "once" | "session" | "project";

function wayOn(wording: Wording, reach: Reach): string {
  const always = { once: [], session: [wording.offerSession], project: [wording.offerProject] };
  return [wording.didNotRun, wording.offer, ...always[reach]].join(" ");
}

export interface NoticeSubject {
  /** A tool, or the kind of event. */
  readonly name: string;
  readonly outcome: Exclude<NoticeMark["outcome"], "rejected">;
  /** For a way in that cannot show the user the call. */
  readonly address?: string;
  readonly reach?: Reach;
  /** Comes before the reason. */
  readonly lead?: string;
}

/** The model may read it, so it quotes nothing. */
export function noticeFor(decision: Decision, subject: NoticeSubject, config: Config, wording = en): string {
  if (config.users === "untrusted") return config.calls.neutralNotice;
  const { name, outcome, address, reach = "once", lead } = subject;
  const forCall = outcome === "held" ? wayOn(wording, reach) : wording[outcome];
  return [
    markOf({ outcome, subject: name, id: decision.id }),
    lead,
    reasonOf(decision, wording),
    address && hint(address),
    decision.gate === "call" ? forCall : "It was not delivered. You can go on with another request.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** A held call's notice, up to where it says that the call did not run, and from there on. */
function halvesOf(notice: string): readonly [string, string] | undefined {
  const at = Math.max(
    ...Object.values(WORDINGS).map(({ didNotRun, offer }) => notice.indexOf(`${didNotRun} ${offer}`)),
  );
  return at < 0 ? undefined : [notice.slice(0, at).trimEnd(), notice.slice(at)];
}

/** The notice with the call in it, for the user. */
export function withCall(notice: string, { asked }: Hold): string {
  const [head, tail] = halvesOf(notice) ?? [];
  // The block is found again by the one line before it.
  const line = head?.replace(/\s+/g, " ").slice(0, MAX_HEAD);
  return asked && tail ? `${line}\n\n${blockOf(asked.shown)}\n\n${tail}` : notice;
}

/** Puts a hold to the user anew. */
export function askedAgain(hold: Hold, lead: string, wording: Wording, reach: Reach): string {
  const mark = markOf({ outcome: "held", subject: hold.tool, id: hold.id });
  return withCall(`${mark} ${lead} ${hold.reason} ${wayOn(wording, reach)}`, hold);
}

/** A notice that is no question, with what it quotes. */
export function remark(head: string, shown: readonly string[] = [], tail?: string): string {
  return [`[Taintline] ${head}`, shown.length > 0 && blockOf(shown.join("\n")), tail].filter(Boolean).join("\n\n");
}

/** For a way in where no user can reply. */
export function withWayOn(notice: string, other: string): string {
  const [head] = halvesOf(notice) ?? [];
  return head ? `${head} ${en.didNotRun} ${other}` : notice;
}

/** For a way in that turns a notice into an error. */
export function forOperatorAlone(notice: string): string {
  return withWayOn(notice, "An operator can release it by its id.");
}

/** For a refusal that could not be stored, and so cannot be approved. */
export function unstoredNotice({ notice = "" }: Decision, cause: string): string {
  const because = notice.includes(cause) ? "" : `${cause} `;
  if (!halvesOf(notice)) return `${notice} ${because}`.trimEnd();
  return withWayOn(notice, `${because}There is nothing to approve: try again later.`);
}
