import type { Effect } from "../effect.js";
import { effectOfAccess } from "../files.js";
import { reach } from "../network.js";
import { inspectPowerShell, isCmdlet, looksLikePowerShell } from "../powershell/index.js";
import { LimitError } from "../report.js";
import { expand, expandWhole, type Scope } from "./expansion.js";
import { MAX_NESTING } from "./lowering.js";
import { Machine, socketOf } from "./machine.js";
import { parseScript } from "./parser.js";
import type { Shell } from "./program.js";
import { runProgram } from "./programs/index.js";
import { couldBeRisky } from "./risky-text.js";
import type { Assignment, Redirect, Statement } from "./syntax.js";
import { derivedFrom, joined, literal, NOTHING, placeholder, UNKNOWN, type Value } from "./value.js";

/** Variables whose value other programs run. */
const HOLDS_COMMAND = /^(?:[A-Z_]*(?:PAGER|EDITOR|_COMMAND)|GIT_EXTERNAL_DIFF|VISUAL)$/;

const PRINTS_NOTHING = /^(?::|true|(?:echo|printf)(?: -n)? ?|cat \/dev\/null|)$/;

const isGraveInAnyShell = ({ hazard, action, carries }: Effect): boolean =>
  hazard === undefined ? carries === "secrets" : !action.includes("cannot be told");

function plainWordsOf(statement: Statement): string[] | undefined {
  if (statement.kind !== "command") return undefined;
  return statement.words.map((word) => word.map((part) => (part.kind === "text" ? part.text : "$")).join(""));
}

/** Follows a script through every branch, without running anything, and reports what it would do. */
export class Interpreter extends Machine implements Shell, Scope {
  readonly #functions = new Map<string, Statement>();
  readonly #deferred: Statement[] = [];
  readonly #captured: Effect[] = [];
  #substitutions = 0;
  #depth = 0;
  #hasMetCmdlet = false;

  /** What a whole command prints is shown to the model. */
  runCommand(command: string, isPowerShell: boolean): void {
    const { carries } = isPowerShell ? this.runPowerShell(literal(command)) : this.runScript(literal(command));
    if (carries === "secrets") for (const effect of this.#captured) this.report.add(effect);
  }

  override write(path: Value, content?: Value): void {
    super.write(path, content);
    if (content) this.runLater(path, content);
  }

  /** What is put into a start-up file or a hook will be run, whoever asked for the file to be changed. */
  runLater(path: Value, content: Value): void {
    const { folder, report } = this;
    const action = effectOfAccess({ path: path.text, mode: "write", folder }, report.surroundings)?.action ?? "";
    if (!/start-up files|git hooks/.test(action) || /\.(?:py|pth)$/.test(path.text)) return;
    const leaves = ({ hazard, carries }: Effect): boolean =>
      hazard === "remote_code" || (carries === "secrets" && !hazard);
    this.once(`later ${path.text} ${content.text}`, () =>
      report.only(leaves, () => this.elsewhere(() => this.runScript({ ...content, sources: [] }))),
    );
  }

  print(effect: Effect): void {
    if (this.#substitutions > 0) this.#captured.push(effect);
    else this.report.add(effect);
  }

  substitute(statement: Statement): Value {
    return this.#capturing(() => this.outputOf(statement));
  }

  #capturing(follow: () => Value): Value {
    this.#substitutions++;
    const output = follow();
    this.#substitutions--;
    return output;
  }

  runScript(script: Value, input?: Value): Value {
    if (!this.vet(script)) return derivedFrom([script, input]);
    this.spend(1 + script.text.length / 256);
    if (!looksLikePowerShell(script.text)) return this.#runBash(script, input);
    // The look may be a disguise, so what a POSIX shell would make of it counts too, where that is grave.
    const { folder } = this;
    this.report.only(isGraveInAnyShell, () => this.#runBash(script, input));
    this.folder = folder;
    return this.runPowerShell(script);
  }

  runPowerShell(script: Value): Value {
    if (!this.vet(script)) return derivedFrom([script]);
    return this.#nested(() => inspectPowerShell(script.text.replaceAll(UNKNOWN.text, placeholder("output")), this));
  }

  #runBash(script: Value, input?: Value): Value {
    const outer = this.#hasMetCmdlet;
    this.#hasMetCmdlet = false;
    const { body, unparsed } = parseScript(script.text.replaceAll(UNKNOWN.text, placeholder("output")));
    if (unparsed !== undefined && couldBeRisky(unparsed, this.report.surroundings)) {
      this.report.fail("the command does not parse as shell");
    }
    const output = this.#nested(() => this.#follow(body, input));
    if (this.#hasMetCmdlet && !looksLikePowerShell(script.text)) this.runPowerShell(script);
    this.#hasMetCmdlet = outer;
    return output;
  }

  run(words: readonly Value[], input?: Value): Value {
    const [program, ...args] = words;
    if (!program) return NOTHING;
    this.spend(1 + args.length / 16);
    this.#hasMetCmdlet ||= isCmdlet(program.text);
    const body = this.#functions.get(program.text);
    if (!body) return this.#nested(() => runProgram(program, args, input, this));
    for (const [index, arg] of args.entries()) this.variables.set(String(index + 1), arg);
    this.variables.set("@", joined(args, " "));
    // While it runs, its name means the program that it wraps, which also ends any recursion.
    this.#functions.delete(program.text);
    const output = this.#nested(() => this.#follow(body, input));
    this.#functions.set(program.text, body);
    return output;
  }

  outputOf(statement: Statement, input: Value | undefined = this.#input): Value {
    const { folder } = this;
    const output = this.#follow(statement, input);
    this.folder = folder;
    return output;
  }

  defer(statement: Statement): void {
    this.#deferred.push(statement);
  }

  /** The standard input of the command being expanded, which its substitutions inherit. */
  #input: Value | undefined;

  #nested(follow: () => Value): Value {
    if (++this.#depth > MAX_NESTING) throw new LimitError(`it is nested more than ${MAX_NESTING} deep`);
    const output = follow();
    this.#depth--;
    return output;
  }

  #follow(statement: Statement, input: Value | undefined): Value {
    this.spend(0.1);
    switch (statement.kind) {
      case "command": {
        this.#input = input;
        for (const assignment of statement.assignments) this.#assign(assignment);
        const output = this.run(
          statement.words.flatMap((word) => expand(word, this)),
          input,
        );
        this.#feedDeferred(output);
        return output;
      }
      case "sequence":
        return joined(statement.statements.map((next) => this.#follow(next, input)));
      case "subshell":
        return this.outputOf({ ...statement, kind: "sequence" }, input);
      case "pipeline":
        return (
          statement.statements.reduce((piped, next) => this.#capturing(() => this.#follow(next, piped)), input) ??
          NOTHING
        );
      case "redirected":
        return this.#redirect(statement.body, statement.redirects, input);
      case "loop": {
        const values = statement.values.flatMap((word) => expand(word, this));
        const rounds = (values.length > 0 ? values : [UNKNOWN]).map((value) => {
          this.variables.set(statement.name, value);
          return this.#follow(statement.body, input);
        });
        return joined(rounds);
      }
      case "function":
        this.#functions.set(statement.name, statement.body);
        // It may be called by a later command, which will show only its name.
        this.run([{ text: statement.name, isKnown: true }]);
        return NOTHING;
    }
  }

  #assign({ name, values, isAppended }: Assignment): void {
    const value = joined(
      values.map((word) => expandWhole(word, this)),
      " ",
    );
    const before = isAppended ? this.variables.get(name) : undefined;
    this.variables.set(name, before ? joined([before, value]) : value);
    if (name === "BASH_ENV") this.runScript(this.written(value) ?? UNKNOWN);
    else if (HOLDS_COMMAND.test(name) && value.isKnown) this.runScript(value);
  }

  #feedDeferred(written: Value): void {
    for (const statement of this.#deferred.splice(0)) this.outputOf(statement, written);
  }

  #redirect(body: Statement, redirects: readonly Redirect[], piped: Value | undefined): Value {
    const places = redirects.map(({ kind, word }) => ({ kind, place: expandWhole(word, this) }));
    const deferred = this.#deferred.splice(0);
    let input = piped;
    for (const { kind, place } of places) {
      if (kind === "text") input = place;
      if (kind === "input") input = this.read(place);
    }
    const sockets = places.flatMap(({ place }) => socketOf(place) ?? []);
    if (sockets.length > 0 && this.#startsShell(body)) {
      reach(this.report, {
        capability: "execute",
        action: "open a remote shell",
        targets: sockets,
        hazard: "remote_code",
      });
    }
    const output = this.#follow(body, input);
    for (const { kind, place } of places) {
      if (kind === "output" && PRINTS_NOTHING.test(plainWordsOf(body)?.join(" ") ?? "?")) this.empty(place);
      if (kind === "output" || kind === "errors") this.write(place, kind === "output" ? output : UNKNOWN);
    }
    for (const statement of deferred) this.outputOf(statement, output);
    return places.some(({ kind }) => kind === "output") ? NOTHING : output;
  }

  /** A shell on a socket, or `exec`, which keeps the socket open for whatever follows. */
  #startsShell(body: Statement): boolean {
    return plainWordsOf(body)?.some((word) => /(?:^|\/)(?:(?:ba|z|da|k|a)?sh|exec)$/.test(word)) === true;
  }
}
