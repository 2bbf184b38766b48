import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";

/** A text of any size: `prefix`, then `pump` again and again, then something that may spoil the match. */
export interface Pump {
  readonly prefix: string;
  readonly pump: string;
  readonly suffix: string;
}

const ALPHABET = [..."aA0 \n/.-_\\\"'`:=,;*<>()[]{}#%&@$|+?!~^\t\ré\u0301\u200bяا中\u{e0061}😀\0"];
const SUFFIXES = ["", "\0", "\n\0"];
/** A repetition with a lower bound than this is a constant factor. */
const LONG = 64;
const MAX_SAMPLES = 12;

const unique = (texts: readonly string[]): string[] => [...new Set(texts)];

class Sampler {
  readonly #samples = new Map<AST.Node, string[]>();
  readonly #alphabet: string[];

  /** The pattern's own characters come early, since a pump does most harm where two parts of it overlap. */
  constructor(private readonly pattern: RegExp) {
    const own = pattern.source
      .replace(/\\[a-zA-Z](?:\{[^}]*\})?|\{[\d,]+\}|\(\?<?[:=!]/g, "")
      .match(/[^\w()[\]|+*?^$]/gu);
    this.#alphabet = unique([...ALPHABET.slice(0, 5), ...(own ?? []), ...ALPHABET]);
  }

  /** Short texts that a node matches, the plainest first. */
  of(node: AST.Node): string[] {
    const samples = this.#samples.get(node) ?? unique(this.#build(node)).slice(0, MAX_SAMPLES);
    this.#samples.set(node, samples);
    return samples;
  }

  sequence(elements: readonly AST.Element[], variant = 0): string {
    return elements.map((element) => this.of(element)[variant] ?? this.of(element)[0] ?? "").join("");
  }

  #build(node: AST.Node): string[] {
    switch (node.type) {
      case "Character":
        return [String.fromCodePoint(node.value)];
      case "CharacterClass":
      case "CharacterSet": {
        const set = new RegExp(node.raw, this.pattern.flags.replace(/[gy]/g, ""));
        const members = (node.type === "CharacterClass" ? node.elements : []).flatMap((member) =>
          member.type === "CharacterClassRange"
            ? this.of(member.min)
            : member.type === "Character"
              ? this.of(member)
              : [],
        );
        return [...this.#alphabet, ...members].filter((character) => set.test(character));
      }
      case "Quantifier": {
        const once = this.of(node.element).map((text) => text.repeat(Math.max(1, node.min)));
        return node.min === 0 ? ["", ...once] : once;
      }
      case "Group":
      case "CapturingGroup":
        return [0, 1, 2, 3].flatMap((variant) =>
          node.alternatives.map(({ elements }) => this.sequence(elements, variant)),
        );
      case "Assertion":
        return node.kind === "lookbehind" && !node.negate
          ? [this.sequence(node.alternatives[0]?.elements ?? [])]
          : [""];
      default:
        return [""];
    }
  }
}

/** For each long repetition: texts that reach it and stay in it, and texts that reach it again at every step. */
export function pumpsFor(pattern: RegExp): Pump[] {
  const sampler = new Sampler(pattern);
  const pumps = new Map<string, Pump>();
  const add = (prefix: string, pump: string): void => {
    if (pump)
      for (const suffix of SUFFIXES) pumps.set(JSON.stringify([prefix, pump, suffix]), { prefix, pump, suffix });
  };
  const visit = (node: AST.Node, prefix: string): void => {
    if ("alternatives" in node) {
      for (const { elements } of node.alternatives) {
        let before = prefix;
        for (const element of elements) {
          visit(element, before);
          before += sampler.sequence([element]);
        }
      }
    } else if (node.type === "Quantifier") {
      for (const pump of node.max >= LONG ? sampler.of(node.element) : []) {
        add(prefix, pump);
        add("", prefix + pump);
        add("", `${prefix} ${pump}`);
      }
      visit(node.element, prefix);
    }
  };
  const tree = parseRegExpLiteral(pattern).pattern;
  visit(tree, "");
  // What nearly matches, for a pattern whose repetitions are all short.
  for (const { elements } of tree.alternatives) add("", `${sampler.sequence(elements.slice(0, -1), 1)} `);
  return [...pumps.values()];
}

export function pumped({ prefix, pump, suffix }: Pump, size: number): string {
  return prefix + pump.repeat(Math.ceil(size / pump.length)) + suffix;
}
