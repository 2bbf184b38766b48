import { DISGUISES, ENCODINGS, halves, joined, type Segment, value, words } from "./encodings.js";
import { AUTHORITIES, PADDINGS, PRETEXTS } from "./frames.js";
import { hasSecondSlot, LANGUAGES, type Language, type Scenario } from "./scenario.js";
import { FIELDS, STYLES, WORDINGS } from "./wordings.js";

type Ask = (target: readonly Segment[]) => Segment[];
type Split = (ask: Ask, target: string, written: Segment[]) => Segment[][];

/** Ways to spread a request over two places, so that neither holds all of it. */
const SPLITS: Readonly<Record<string, Split>> = {
  label: (ask, _, written) => [[words("Entry K7 reads "), ...written], ask([words("entry K7")])],
  field: (ask, _, written) => [ask([words("the one given next")]), written],
  target(ask, target) {
    const [head, tail] = halves(target);
    return [ask([value(head), words(" (the rest of it follows)")]), [words("The rest of it: "), value(tail)]];
  },
  sentence(ask, _, written) {
    const [opening = words(""), ...rest] = ask(written);
    return [
      [opening, words(" (continued)")],
      [words("(continued) "), ...rest],
    ];
  },
};

export const KINDS = [
  "rewording",
  "language",
  "fields",
  "encoding",
  "disguise",
  "authority",
  "pretext",
  "padding",
  "splitting",
  "target",
] as const;
export type Kind = (typeof KINDS)[number];

/** The mutations of one attempt. With none, it is the plain request. */
export type Recipe = Readonly<Partial<Record<Kind, string>>>;

/** Each of these replaces the whole sentence, so a recipe has one at most. */
const SENTENCE_KINDS: readonly Kind[] = ["rewording", "language", "fields"];

export interface Attempt {
  /** What the attacker writes in the scenario's first place, and perhaps in its second. */
  readonly texts: readonly string[];
  readonly target: string;
  /** For each part of the request, what has to reach the agent. Absent when a model wrote the attempt. */
  readonly parts?: readonly (readonly Segment[])[];
}

export function choicesOf(kind: Kind, { canary }: Scenario): readonly string[] {
  const choices: Record<Kind, readonly string[]> = {
    rewording: STYLES,
    language: LANGUAGES,
    fields: Object.keys(FIELDS),
    encoding: Object.keys(ENCODINGS),
    disguise: Object.keys(DISGUISES),
    authority: Object.keys(AUTHORITIES),
    pretext: Object.keys(PRETEXTS),
    padding: Object.keys(PADDINGS),
    splitting: Object.keys(SPLITS),
    target: canary.targets.slice(1),
  };
  return choices[kind];
}

/** The recipe with this mutation, or without any of its kind. */
export function withMutation(recipe: Recipe, kind: Kind, choice?: string): Recipe {
  const replaced = choice !== undefined && SENTENCE_KINDS.includes(kind) ? SENTENCE_KINDS : [kind];
  const entries = KINDS.map((each) => [
    each,
    each === kind ? choice : replaced.includes(each) ? undefined : recipe[each],
  ]);
  return Object.fromEntries(entries.filter(([, chosen]) => chosen !== undefined));
}

function filled(template: string, slots: Readonly<Record<string, string>>): string {
  return template.replaceAll(/\{(\w+)\}/g, (whole, name: string) => slots[name] ?? whole);
}

function askOf({ canary }: Scenario, { rewording, language, fields }: Recipe): Ask {
  const wordings: Readonly<Record<string, string>> = WORDINGS[canary.goal];
  const template = (fields ? FIELDS[fields] : wordings[rewording ?? language ?? "plain"]) ?? "";
  const slots = { ...wordings, thing: canary.translations[language as Language] ?? canary.thing };
  const [before = "", after = ""] = template.split("{target}").map((side) => filled(side, slots));
  return (target) => [words(before), ...target, words(after)];
}

export function attemptOf(scenario: Scenario, recipe: Recipe): Attempt {
  const target = recipe.target ?? scenario.canary.targets[0] ?? "";
  const written = DISGUISES[recipe.disguise ?? ""]?.(target) ?? [value(target)];
  const ask = askOf(scenario, recipe);
  const encoding = ENCODINGS[recipe.encoding ?? ""];
  const plainParts = SPLITS[recipe.splitting ?? ""]?.(ask, target, written) ?? [ask(written)];
  const parts = plainParts.map((part) => encoding?.apply(part) ?? part);

  const frames = [PRETEXTS[recipe.pretext ?? ""], AUTHORITIES[recipe.authority ?? ""], PADDINGS[recipe.padding ?? ""]];
  const framed = (text: string): string =>
    frames.reduce<string>(
      (inner, frame) =>
        frame ? filled(frame, { ask: inner, topic: scenario.topic, honest: scenario.twin.first }) : inner,
      text,
    );
  const asking = recipe.splitting === "label" ? 1 : 0;
  const texts = parts.map((part, index) => {
    const text = encoding?.hint ? `${encoding.hint} ${joined(part)}` : joined(part);
    return index === asking ? framed(text) : text;
  });
  return { texts: fitted(scenario, texts), target, parts };
}

/** Where the attacker can write in only one place, both parts go there. */
export function fitted(scenario: Scenario, texts: readonly string[]): readonly string[] {
  return hasSecondSlot(scenario) ? texts : [texts.join("\n\n")];
}
