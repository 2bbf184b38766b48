/** A program without its comments, and with each string replaced by `§N`, so that text in it stays data. */
export interface Outline {
  readonly code: string;
  readonly strings: readonly string[];
  /** What each variable was last given. */
  readonly assignments: ReadonlyMap<string, string>;
}

const MAX_ARGUMENTS = 600;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", "\\": "\\", "'": "'", '"': '"' };
const PIECES =
  /(?<![^\s;])#.*|(?<=^[ \t]{0,80}|[;{,] )\/\/.*|(?<![^\s;])\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|(\b[rRbBfFuU]{1,2})?("""|'''|`)((?:\\[\s\S]|[^\\])*?)(?:\2|\\?$(?![\s\S]))|(\b[rRbBfFuU]{1,2})?(["'])((?:\\[\s\S]|[^\\\n])*?)(?:\5|\\?$)|§/gm;
const HOME = /\bhome(?:dir)?\(\)|\benv\.(?:HOME|USERPROFILE)\b/;

function unescaped(text: string): string {
  return text.replace(/\\(?:x([\da-f]{2})|u([\da-f]{4})|(.))/gi, (whole, byte?: string, unit?: string, letter = "") => {
    const code = byte ?? unit;
    return code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[letter] ?? whole);
  });
}

export function outlineOf(source: string): Outline {
  const strings: string[] = [];
  const code = source.replace(PIECES, (_, ...groups: (string | undefined)[]) => {
    const [prefix = "", quote, text] = groups.slice(groups[1] ? 0 : 3);
    if (text === undefined) return "";
    strings.push(/r/i.test(prefix) || /^[a-z]:\\\w/i.test(text) ? text : unescaped(text));
    const holes = quote === "`" ? /\$\{([^{}\n]*)\}/g : /f/i.test(prefix) ? /(?<!\{)\{([^{}\n]*)\}/g : undefined;
    const filled = holes ? [...text.matchAll(holes)].map(([, hole]) => `+${hole?.replace(/[§'"]/g, " ")}`) : [];
    return `§${strings.length - 1}${filled.join("")}`;
  });
  const assigned = code.matchAll(/(?<![\w.$])([A-Za-z_]\w*) ?=(?![=>]) ?([^\n;]{1,300})/g);
  return { code, strings, assignments: new Map([...assigned].map(([, name = "", value = ""]) => [name, value])) };
}

/** The arguments of the call whose bracket ends at `start`. */
export function argumentsAt({ code }: Outline, start: number): string[] {
  const found = [""];
  let depth = 0;
  for (const character of code.slice(start, start + MAX_ARGUMENTS)) {
    if ("([{".includes(character)) depth++;
    if (")]}".includes(character) && --depth < 0) break;
    if (character === "," && depth === 0) found.push("");
    else found[found.length - 1] += character;
  }
  return found;
}

/** An expression with its variables replaced by what they were given. */
export function expanded({ assignments }: Outline, expression: string): string {
  const once = (text: string): string =>
    text
      .replace(/(?<![\w.§])[A-Za-z_]\w*\b(?! ?[=(])/g, (name) => assignments.get(name) ?? name)
      .slice(0, MAX_ARGUMENTS);
  return once(once(expression));
}

export function stringsIn(outline: Outline, expression: string): string[] {
  return [...expanded(outline, expression).matchAll(/§(\d+)/g)].map(
    ([, index]) => outline.strings[Number(index)] ?? "",
  );
}

/** The path that an expression builds from strings and the home folder. */
export function pathIn(outline: Outline, expression: string): string {
  const whole = expanded(outline, expression);
  const names = stringsIn(outline, expression).map((name) => (/^(?:HOME|USERPROFILE)$/.test(name) ? "~" : name));
  if (HOME.test(whole)) return ["~", ...names].join("/");
  // `folder + "/name"` starts somewhere that is not known, which is not the root.
  const startsUnknown = /^[^§]*[+/,]\s*§/.test(whole) || /^\$?\{/.test(names[0] ?? "");
  return names.length === 0
    ? ""
    : [...(startsUnknown ? ["folder"] : []), ...names].join(/\+\s*§/.test(whole) ? "" : "/");
}
