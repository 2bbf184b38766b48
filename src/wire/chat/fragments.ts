import type { Call } from "../../core/gateway.js";
import { isObject, type Json, type JsonObject, type Path, textOf } from "../../core/json.js";
import { listOf, objectOf, objectsIn, parseArguments, stringOf } from "../document.js";
import { type Frame, placeOf } from "../frame.js";
import { type ChatCallType, callTypeOf, chatCall } from "./calls.js";
import { heirOf, Reasoning } from "./reasoning.js";

interface Assembly {
  readonly type: ChatCallType;
  id?: string;
  name: string;
  text: string;
  extra?: Json;
  /** The `extra_content` of a call that was taken away. */
  inherited?: Json;
  /** Its name came in pieces, which some clients join and others replace. */
  isNameSplit?: boolean;
  /** It has the index of the call before it. */
  readonly sharesIndex: boolean;
}

/** One frame's delta for one choice. */
interface Delta {
  readonly frame: Frame;
  readonly path: Path;
  readonly size: number;
  readonly toolCalls: readonly (readonly [position: number, call: Assembly, isFirst: boolean])[];
  readonly legacy?: Assembly;
}

/** Puts one choice's streamed calls together. Their frames wait until `settle`. */
export class Fragments {
  private readonly assemblies: Assembly[] = [];
  private readonly byIndex = new Map<number | "legacy", Assembly>();
  private readonly deltas: Delta[] = [];
  private readonly reasoning = new Reasoning();

  get calls(): Call[] {
    const calls = this.assemblies.map(({ type, id, name, text }) =>
      chatCall(type, { name, arguments: text, input: text }, id),
    );
    return this.reasoning.keptWith(calls, this.extras);
  }

  private get extras(): (Json | undefined)[] {
    return this.assemblies.map(({ extra }) => extra);
  }

  get isEmpty(): boolean {
    return this.assemblies.length === 0;
  }

  add(frame: Frame, delta: JsonObject, path: Path): void {
    this.reasoning.add(delta);
    const toolCalls = objectsIn(delta.tool_calls).map(([position, fragment]) => {
      const type = callTypeOf(fragment);
      const before = this.assemblies.length;
      const call = this.extend(placeOf(fragment.index), type, objectOf(fragment[type]), stringOf(fragment.id));
      call.extra ??= fragment.extra_content;
      return [position, call, this.assemblies.length > before] as const;
    });
    const legacy = isObject(delta.function_call)
      ? this.extend("legacy", "function_call", delta.function_call)
      : undefined;
    if (toolCalls.length === 0 && !legacy) return;
    frame.waits++;
    this.deltas.push({ frame, path, size: listOf(delta.tool_calls).length, toolCalls, legacy });
  }

  /** Lets the frames go, without the calls that have a notice, or without any if none was decided. The others are renumbered. */
  settle(notices?: readonly (string | undefined)[]): void {
    const passing = notices ? this.assemblies.filter((_, index) => notices[index] === undefined) : [];
    const kept = new Map(passing.map((call, index) => [call, index]));
    const heir = this.assemblies[heirOf(this.extras, notices ?? []) ?? -1];
    if (heir) heir.inherited = this.assemblies[0]?.extra;
    // A client that goes by the index would give one call's arguments to another that has none.
    const mayMerge =
      this.assemblies.some(({ sharesIndex }) => sharesIndex) && this.assemblies.some(({ text }) => !text);
    const mustRewrite =
      kept.size < this.assemblies.length || mayMerge || this.assemblies.some((call) => call.isNameSplit);
    for (const delta of this.deltas) {
      if (mustRewrite) prune(delta, kept);
      delta.frame.settle();
    }
  }

  private extend(index: number | "legacy", type: ChatCallType, fields: JsonObject, id?: string): Assembly {
    const name = stringOf(fields.name) ?? "";
    const text = textOf(fields.arguments ?? fields.input ?? "");
    let call = this.byIndex.get(index);
    if (!call || (index !== "legacy" && startsAnother(call, { id, name, text }, index !== -1))) {
      call = { type, name: "", text: "", sharesIndex: call !== undefined };
      this.byIndex.set(index, call);
      this.assemblies.push(call);
    }
    call.id ??= id;
    if (name && name !== call.name) {
      call.isNameSplit = call.name !== "";
      call.name += name;
    }
    call.text += text;
    return call;
  }
}

/** Some servers give every call the same index and id, or none. Others repeat one call's name, or split it. */
function startsAnother(call: Assembly, next: Pick<Assembly, "id" | "name" | "text">, hasIndex: boolean): boolean {
  if (!next.name || !call.name) return false;
  if (next.id && call.id && next.id !== call.id) return true;
  if (next.name !== call.name) return !hasIndex || call.text !== "";
  return call.text !== "" && next.text.trimStart().startsWith("{") && !parseArguments(call.text).malformed;
}

function prune({ frame, path, size, toolCalls, legacy }: Delta, kept: ReadonlyMap<Assembly, number>): void {
  if (legacy && !kept.has(legacy)) frame.set([...path, "function_call"], undefined);
  for (const [position, call, isFirst] of toolCalls) {
    const at = [...path, "tool_calls", position];
    if (kept.has(call)) frame.set([...at, "index"], kept.get(call));
    else frame.set(at, undefined);
    if (isFirst && call.inherited) frame.set([...at, "extra_content"], call.inherited);
    if (call.isNameSplit) frame.set([...at, call.type, "name"], isFirst ? call.name : undefined);
  }
  if (size > 0 && !toolCalls.some(([, call]) => kept.has(call))) frame.set([...path, "tool_calls"], undefined);
}
