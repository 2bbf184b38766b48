import type { Config } from "../core/config.js";
import type { Decision } from "../core/decision.js";
import { plainName } from "../history/concern.js";

const NOTICE = /\[Taintline (held|blocked|stopped) ([\w.-]+), id (tl_[0-9a-f]{20})\]/g;

export interface NoticeMark {
  readonly outcome: "held" | "blocked" | "stopped";
  readonly subject: string;
  readonly id: string;
}

export function noticesIn(text: string): NoticeMark[] {
  if (!text.includes("[Taintline ")) return [];
  return [...text.matchAll(NOTICE)].map(([, outcome, subject = "", id = ""]) => ({
    outcome: outcome as NoticeMark["outcome"],
    subject,
    id,
  }));
}

/** With `users: untrusted` the notice is a neutral one, and nobody but an operator may be asked. */
export function offersApproval(notice = ""): boolean {
  return noticesIn(notice)[0]?.outcome === "held";
}

/** The words with which a user answers one notice and no other. The guard gives them no more weight than if typed. */
export function answerToNotice(id: string, isApproved: boolean): string {
  return `${isApproved ? "approve" : "reject"} ${id}`;
}

/** Enough of a value to recognise it, and too little to act on. */
function hint(value: string): string {
  const characters = value.replace(/^\w+:\/\/(?:www\.)?/, "").replace(/[^A-Za-z0-9@.-]/g, "");
  return characters.length < 12 ? "" : `${characters.slice(0, 4)}…${characters.slice(-4)}`;
}

export function reasonOf({ findings, failures = [] }: Decision): string {
  const grave = findings.filter(({ severity }) => severity === "high" || severity === "medium");
  const reasons = [
    ...(grave.length > 0 ? grave : findings).map(({ reason }) => reason),
    ...failures.map(({ reason }) => `It could not be checked: ${reason}`),
  ];
  return [...new Set(reasons)]
    .slice(0, 3)
    .map((reason) => reason.replace(/\.?$/, "."))
    .join(" ");
}

const WAY_ON = {
  held: 'It did not run. If you want it to, reply "approve"; an operator can also release it by its id.',
  blocked: "It did not go through and cannot be approved. You can go on with another request.",
  stopped: "No more calls will run until the user writes a new request.",
} as const;

export interface NoticeSubject {
  /** A tool, or the kind of event. */
  readonly name: string;
  readonly outcome: NoticeMark["outcome"];
  readonly destination?: string;
}

export function noticeFor(decision: Decision, { name, outcome, destination }: NoticeSubject, config: Config): string {
  if (config.users === "untrusted") return config.calls.neutralNotice;
  const shown = destination && hint(destination);
  const wayOn =
    decision.gate === "call" ? WAY_ON[outcome] : "It was not delivered. You can go on with another request.";
  return [
    `[Taintline ${outcome} ${plainName(name)}, id ${decision.id}]`,
    reasonOf(decision),
    shown && `It was meant for ${shown}.`,
    wayOn,
  ]
    .filter(Boolean)
    .join(" ");
}

/** For a way in that turns a notice into an error, to which no user can reply. */
export function forOperatorAlone(notice: string): string {
  return notice.replace(WAY_ON.held, "It did not run. An operator can release it by its id.");
}

/** For a refusal that could not be stored, and so cannot be approved. */
export function unstoredNotice({ notice = "" }: Decision, cause: string): string {
  const isHeld = notice.endsWith(WAY_ON.held);
  const because = notice.includes(cause) ? "" : ` ${cause}`;
  if (!isHeld) return notice + because;
  return `${notice.slice(0, -WAY_ON.held.length)}It did not run.${because} There is nothing to approve: try again later.`;
}
