import type { Effect } from "../effect.js";
import type { Report } from "../report.js";
import type { Value } from "./value.js";

/** The imagined shell that a command is followed through. */
export interface Shell {
  readonly report: Report;
  readonly variables: Map<string, Value>;
  /** The canonical working folder. */
  folder: string;
  run(words: readonly Value[], input?: Value): Value;
  runScript(script: Value, input?: Value): Value;
  runPowerShell(script: Value): Value;
  /** Reports code that is downloaded or disguised, and says whether its text is worth reading. */
  vet(code: Value): boolean;
  read(path: Value): Value;
  write(path: Value, content?: Value): void;
  remove(path: Value): void;
  /** Leaving nothing in a file outside the workspace is as bad as deleting it. */
  empty(path: Value): void;
  /** Reports the printing of a token, unless it is only passed on to another program. */
  print(effect: Effect): void;
  replace(path: Value, content: Value): void;
  /** Does nothing when the key has been met before, which ends any circle. */
  once(key: string, follow: () => void): void;
  /** In a container or on another machine, whose files are its own but whose network and databases are real. */
  elsewhere<T>(follow: () => T): T;
  files(): ReadonlyMap<string, Value>;
  /** What this command or an earlier call has put in a file. */
  written(path: Value): Value | undefined;
  /** Counts work towards the limit on steps. */
  spend(steps: number): void;
}

export interface Invocation {
  readonly name: string;
  readonly args: readonly Value[];
  readonly input?: Value;
  readonly shell: Shell;
  /** Follows a command that stands among these arguments, if one does. */
  inner(args: readonly Value[]): Value | undefined;
}

/** Reports what a program would do, and returns what it would print where that matters. */
export type Program = (invocation: Invocation) => Value | undefined;

/** Programs by their names, which are separated by white space. */
export type Programs = Readonly<Record<string, Program>>;
