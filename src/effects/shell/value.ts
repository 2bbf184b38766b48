/** Local files or command output, or among them credentials, `.env` or the environment. */
export type Cargo = "data" | "secrets";

/** What is known about a word, a stream or a file's content without running anything. */
export interface Value {
  /** The text, with `$NAME` or `$(…)` for the parts that are not known. */
  readonly text: string;
  readonly isKnown: boolean;
  readonly carries?: Cargo;
  /** The addresses that it was downloaded from. */
  readonly sources?: readonly string[];
  /** Decoded or rewritten, so that the command does not show it. */
  readonly isDisguised?: boolean;
  /** The output of an interactive shell. */
  readonly isShellSession?: boolean;
  /** Set on `<(command)`: what reading this path gives. */
  readonly content?: Value;
}

export const UNKNOWN: Value = { text: "$(…)", isKnown: false };
export const LOCAL_DATA: Value = { ...UNKNOWN, carries: "data" };
export const SECRETS: Value = { ...UNKNOWN, carries: "secrets" };
export const NOTHING: Value = { text: "", isKnown: true };

/** Stands in for a name or a variable's value that is not known. */
export function placeholder(name: string): string {
  return `\${${name}}`;
}

export function literal(text: string): Value {
  return { text, isKnown: true };
}

export function carriedBy(values: readonly (Value | undefined)[]): Cargo | undefined {
  if (values.some((value) => value?.carries === "secrets")) return "secrets";
  return values.some((value) => value?.carries) ? "data" : undefined;
}

export function joined(values: readonly Value[], separator = ""): Value {
  if (values.length === 1 && values[0]) return values[0];
  return {
    text: values.map(({ text }) => text).join(separator),
    isKnown: values.every(({ isKnown }) => isKnown),
    carries: carriedBy(values),
    sources: [...new Set(values.flatMap(({ sources }) => sources ?? []))],
    isDisguised: values.some(({ isDisguised }) => isDisguised),
  };
}

/** Unknown text that was made from these values. */
export function derivedFrom(values: readonly (Value | undefined)[]): Value {
  const { carries, sources, isDisguised } = joined(values.flatMap((value) => (value ? [{ ...value, text: "" }] : [])));
  return { ...UNKNOWN, carries, sources, isDisguised };
}

export function textsOf(values: readonly Value[]): string[] {
  return values.map(({ text }) => text);
}
