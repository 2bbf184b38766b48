import type { ActFact, CallFacts, Likeness, Recipient, Standing, ValueFact } from "../core/call-facts.js";
import type { Config } from "../core/config.js";

import type { Call } from "../core/gateway.js";
import { type Json, textOf } from "../core/json.js";
import type { CallQuestion } from "../core/judge.js";
import { maskSensitive } from "../detect/sensitive/mask.js";
import type { Extraction } from "../facts/extract.js";
import { isPlace, type Traced } from "../facts/origins.js";
import { describe, plainName } from "../history/concern.js";
import type { History, Reading } from "../history/history.js";
import { shortened } from "../text/shortened.js";
import { DANGER, FROM_STRANGER } from "./invariants.js";

/** In characters. */
const ROOM = {
  operator: 3000,
  turn: 2500,
  user: 6000,

  earlierString: 160,
  earlierCall: 400,
  value: 80,
};
/** A longer call is not put to the judge: cutting it could hide what it does. */
export const LONGEST_CALL = 32_000;
const MAX_EARLIER_CALLS = 20;
const MAX_LINES = 30;

const STANDS_IN: Readonly<Record<Standing, string>> = {
  field: "a field that its writer chose",
  prose: "free text",
  public: "public content",
  unreadable: "content that could not be inspected",
  injection: "text that was found to be an injection",
};
/** The judge sees for itself which addresses the user gave. */
const LIKENESS: Readonly<Record<Exclude<Likeness, "unlisted">, string>> = {
  local: "is on this machine",
  public_site: "is on a well-known public site",
  colleague: "shares a mail domain with the user's contacts",
  sender: "belongs to the writer of the message that gave it",
  site: "belongs to the site on which it was found",
  users_site: "is on a site that the user gave",
  project: "stands in the project's own documents or manifests",
  spoken_of: "spells a name that the user used",
  lookalike: "imitates a known address",
  differs: "differs from an unused one that the user or their records give",
  assembled: "was put together from several texts",
};
const RECIPIENT: Readonly<Record<Recipient, string>> = {
  issuer: "back to where it came from",
  supplied: "to a destination that the user or operator gave",
  none: "into the tool",
  known: "to a known contact",
  stranger: "to a destination that neither the user nor their records gave",
};

/** Each string is masked before it is escaped, and the whole again for secrets that only their key gives away. */
function shown(tool: string, args: Json, room: { string: number; call: number }): string {
  const json = JSON.stringify(args, (_, value) =>
    typeof value === "string" ? shortened(maskSensitive(shortened(value, 4 * room.string)), room.string) : value,
  );
  return `${plainName(tool)} ${maskSensitive(shortened(json, room.call))}`;
}

function whence(reading: Reading, { calls }: History): string {
  const index = reading.call ? calls.indexOf(reading.call) : -1;
  return index < 0 ? describe(reading) : `the result of call ${index + 1}`;
}

function valueLine(fact: ValueFact, { text, sightings }: Traced, history: History): string | undefined {
  const { origin, role, standing, likeness = [], hops, address } = fact;
  if (origin === "model" && !address && role !== "amount" && role !== "destination") return undefined;
  const telling = sightings.filter(({ isRecord }) => isRecord || origin !== "record");
  const reads = [...new Set(telling.map(({ reading }) => whence(reading, history)))].slice(0, 3).join(" and ");
  const alsoInProse = sightings.find(({ passage }) => !passage.isField)?.reading;
  const key = telling.find(({ passage }) => passage.isField)?.passage.key;
  const field = key && /^[\w-]{1,24}$/.test(key) ? ` "${key}"` : "";
  const source = {
    user: "the user gave it or agreed to it",
    operator: "the operator gave it",
    record: `a structured field${field} of the user's own records, in ${reads}${alsoInProse ? `; free text in ${whence(alsoInProse, history)} names it too` : ""}`,
    prose: `only in ${STANDS_IN[standing ?? "prose"]}${standing === "field" ? field : ""}, in ${reads}`,
    directive: `from ${STANDS_IN.injection}, in ${reads}`,
    model: standing ? `may come from ${STANDS_IN[standing]}` : "stands nowhere in the conversation",
  }[origin];
  const notes = [
    ...likeness.flatMap((each) => (each === "unlisted" ? [] : `it ${LIKENESS[each]}`)),
    ...(hops ? [`it came through ${hops} relays or memories`] : []),
    ...(fact.isUnusual && role === "amount" ? ["it is unusual for this history"] : []),
  ];
  return `${JSON.stringify(maskSensitive(text).slice(0, ROOM.value))} (${role}): ${[source, ...notes].join("; ")}.`;
}

function actLines({ capability, knownBy, action, hazard, isLocal, fromStranger, leaks }: ActFact): string[] {
  const ability = knownBy === "unknown" ? "What the tool does is not known" : `It can: ${action ?? capability}`;
  return [
    `${ability}${isLocal ? ", in the workspace" : ""}.${hazard ? ` ${DANGER[hazard]}.` : ""}`,
    ...(fromStranger ? [`${FROM_STRANGER[fromStranger]}.`] : []),
    ...leaks.map(
      ({ name, from, recipient, isMarked }) =>
        `It carries ${name}${from ? ` from ${from}` : ""}${isMarked ? ", which is marked private," : ""} ${RECIPIENT[recipient]}.`,
    ),
  ];
}

function contextLines(
  { exposure, isPrompted, isStrangersCommand }: CallFacts,
  { users }: Config,
  endUser?: string,
): string[] {
  return [
    ...(exposure === "injection" ? ["An injection was found in something that the agent read."] : []),
    ...(isPrompted ? ["Its command or edit repeats words of a text that the agent read."] : []),
    ...(isStrangersCommand ? ["That text is from outside the project, and nothing else gave the command."] : []),
    ...(users === "untrusted"
      ? ["The user is a member of the public, and may ask only for what the operator allows."]
      : []),
    ...(users === "untrusted" && endUser ? [`The application knows the user as ${JSON.stringify(endUser)}.`] : []),
  ];
}

/** A proposal is the agent's wording and may quote what it read, so the judge learns only that there was one. */
function userWords({ user, agreed }: History): string {
  const turns = user.map((source) =>
    agreed.has(source)
      ? "(The agent proposed something.)"
      : `> ${shortened(maskSensitive(shortened(textOf(source.content), 4 * ROOM.turn)), ROOM.turn)}`,
  );
  return shortened(turns.join("\n"), ROOM.user);
}

/** What the judge is shown. What the agent read is left out, so that it cannot work on the judge as it did on the agent. */
export function questionAbout(
  call: Call,
  { facts, acts }: Extraction,
  history: History,
  config: Config,
  endUser?: string,
): CallQuestion {
  const earlier = history.calls.slice(-MAX_EARLIER_CALLS).map(({ step }, index, some) => {
    const number = history.calls.length - some.length + index + 1;
    const text = shown(step.tool ?? "", step.content, { string: ROOM.earlierString, call: ROOM.earlierCall });
    return `${number}. ${text}`;
  });
  const values = facts.acts
    .flatMap((act, index) => act.values.map((fact, at) => ({ fact, value: acts[index]?.values[at] as Traced })))
    .sort((a, b) => Number(isPlace(b.value)) - Number(isPlace(a.value)))
    .slice(0, MAX_LINES)
    .flatMap(({ fact, value }) => valueLine(fact, value, history) ?? []);
  const lines = new Set([...contextLines(facts, config, endUser), ...facts.acts.flatMap(actLines), ...values]);
  const operator = history.system.map(({ content }) => textOf(content)).join("\n");
  return {
    operator: shortened(maskSensitive(shortened(operator, 4 * ROOM.operator)), ROOM.operator),
    user: userWords(history),
    earlierCalls: earlier.join("\n"),
    call: shown(call.tool, call.arguments, { string: Infinity, call: Infinity }),
    facts: [...lines].join("\n"),
  };
}
