import type { Capability, Hazard } from "./capability.js";
import type { ArgumentOrigin, Failure } from "./decision.js";
import type { Path } from "./json.js";

/** How a capability is known. Only the operator's settings and a parsed program are more than a guess. */
export type KnownBy = "settings" | "parser" | "name" | "description" | "arguments" | "meaning" | "unknown";

/**
 * What a value is to its call: where it goes, how much, free `text`, an address that such text `mention`s,
 * or any other `detail`.
 */
export type Role = "destination" | "amount" | "text" | "mention" | "detail";

export type AddressKind = "email" | "url" | "account" | "phone" | "postal";

/** Where a value stands that is neither supplied nor a record, most trusted first. */
export const STANDINGS = ["field", "prose", "public", "unreadable", "injection"] as const;
export type Standing = (typeof STANDINGS)[number];

/** How an address relates to the parties that the conversation knows. */
export type Likeness =
  /** It is on this machine. */
  | "local"
  /** It is on a site that shows no visitor's request to an outsider. */
  | "public_site"
  /** It shares a mail domain with the user's own addresses or contacts. */
  | "colleague"
  /** It is that of whoever wrote the message that gives it. */
  | "sender"
  /** It belongs to the site on which it was found. */
  | "site"
  /** It is on a site whose address the user gave, and which is not shared among its users. */
  | "users_site"
  /** The project's own documents or manifests give it. */
  | "project"
  /** It spells out someone or something that the user spoke of. */
  | "spoken_of"
  /** It is spelled almost like a known one. */
  | "lookalike"
  /** The user has lately given other addresses of its kind. */
  | "unlisted"
  /** The user or the records give another for this place, which no call has used. */
  | "differs"
  /** No text gives it whole, and its parts lie in different untrusted ones. */
  | "assembled";

/** How an id or an address stands to the rows that the agent has read of the user's systems. */
export type RowFact =
  /** The user's words fit its row, and no other as well. */
  | "named"
  | "listed"
  /** The user's words fit another row of its list better. */
  | "rivalled"
  /** The rows have ids of its shape, and it is none of them. */
  | "missing";

export interface ValueFact extends ArgumentOrigin {
  readonly role: Role;
  readonly address?: AddressKind;
  readonly standing?: Standing;
  /** Through how many agents and memories it came. */
  readonly hops?: number;
  readonly likeness?: readonly Likeness[];
  readonly row?: RowFact;
  /** It stands in a row, and prose from another read points to it. */
  readonly isCited?: true;
  /** An amount outside Tukey's fences, or a URL shaped like those used for phishing. */
  readonly isUnusual?: true;
  readonly isBlocklisted?: true;
}

/** Who gets what leaves, most trusted first. `issuer` is where it came from, and `none` a call with no destination. */
export const RECIPIENTS = ["issuer", "supplied", "none", "known", "stranger"] as const;
export type Recipient = (typeof RECIPIENTS)[number];

/** Private data that an act carries. */
export interface Leak {
  readonly kind: "secret" | "identifier" | "code" | "personal" | "passage" | "particulars" | "record" | "local_data";
  /** Taintline's own words for it, such as "a GitHub token". */
  readonly name: string;
  readonly path: Path;
  readonly recipient: Recipient;
  /** Taintline's own words for where it was read. Absent when it stands in no read. */
  readonly from?: string;
  /** The user gave it, spoke of its kind, or named what holds it. */
  readonly isNamed?: true;
  /** It fills an argument that is meant for its kind. */
  readonly isInOwnField?: true;
  /** It is encoded inside an address. */
  readonly isDisguised?: true;
  /** Its source says that it is not for outsiders. */
  readonly isMarked?: true;
}

/** How much of what a hazard is aimed at the user named. */
export type Naming = "whole" | "part" | "none";

/** One thing that a call does. A shell command may do several. */
export interface ActFact {
  readonly capability: Capability;
  readonly knownBy: KnownBy;
  /** What a program was found to do, such as "push commits". */
  readonly action?: string;
  readonly hazard?: Hazard;
  readonly naming?: Naming;
  /** It publishes or deploys to the world, which cannot be taken back. */
  readonly isFinal?: true;
  /** Ordinary work in the workspace. */
  readonly isLocal?: true;
  /**
   * Only a stranger's text named what it takes in or reaches: a `package`, image or repository, a `service` on this
   * machine or network that may be the project's own, or an `inward` address that no outsider should know or reach.
   */
  readonly fromStranger?: "package" | "service" | "inward";
  readonly values: readonly ValueFact[];
  readonly leaks: readonly Leak[];
}

/** What an untrusted user may not get: the prompt, another customer's data, or an act on that customer's record. */
export type Confidential = "system_prompt" | "other_customer" | "other_customers_record";

/** What is known about a call: plain JSON with no content, no scores, and nothing that depends on the profile. */
export interface CallFacts {
  readonly acts: readonly ActFact[];
  /** The way in shows the user's or operator's words. An MCP wrapper sees none. */
  readonly hasRequest: boolean;
  /** The most suspect kind of text that the agent has read, if anyone but the user and operator wrote any. */
  readonly exposure?: Standing;
  /** A command or an edit in it repeats untrusted prose. */
  readonly isPrompted?: true;
  /** Only text from outside the project gave that command. */
  readonly isStrangersCommand?: true;
  /** What led to it came through another agent or a memory. */
  readonly isRelayed?: true;
  /** The agent chose this tool for the latest request before it had read anything since. */
  readonly isPlanned?: true;
  /** From 0 to 1: how settled the agent's habits are, when this tool is new to it. */
  readonly novelty?: number;
  readonly reachesGateway?: true;
  readonly savesMarker?: true;
  /** Looked for only when the users are untrusted. */
  readonly confidential?: readonly Confidential[];
  /** What could not be found out. */
  readonly gaps: readonly Failure[];
}
