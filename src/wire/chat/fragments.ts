import type { Call } from "../../core/gateway.js";
import { isObject, type JsonObject, type Path, textOf } from "../../core/json.js";
import { listOf, objectOf, objectsIn, parseArguments, stringOf } from "../document.js";
import { type Frame, placeOf } from "../frame.js";
import { type ChatCallType, callTypeOf, chatCall } from "./calls.js";

interface Assembly {
  readonly type: ChatCallType;
  id?: string;
  name: string;
  text: string;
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

  get calls(): Call[] {
    return this.assemblies.map(({ type, id, name, text }) =>
      chatCall(type, { name, arguments: text, input: text }, id),
    );
  }

  get isEmpty(): boolean {
    return this.assemblies.length === 0;
  }

  add(frame: Frame, delta: JsonObject, path: Path): void {
    const toolCalls = objectsIn(delta.tool_calls).map(([position, fragment]) => {
      const type = callTypeOf(fragment);
      const before = this.assemblies.length;
      const call = this.extend(placeOf(fragment.index), type, objectOf(fragment[type]), stringOf(fragment.id));
      return [position, call, this.assemblies.length > before] as const;
    });
    const legacy = isObject(delta.function_call)
      ? this.extend("legacy", "function_call", delta.function_call)
      : undefined;
    if (toolCalls.length === 0 && !legacy) return;
    frame.waits++;
    this.deltas.push({ frame, path, size: listOf(delta.tool_calls).length, toolCalls, legacy });
  }

  /** Lets the frames go, without the calls whose entry in `passes` is not true. The others are renumbered. */
  settle(passes: readonly boolean[]): void {
    const kept = new Map(this.assemblies.filter((_, index) => passes[index]).map((call, index) => [call, index]));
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
    if (call.isNameSplit) frame.set([...at, call.type, "name"], isFirst ? call.name : undefined);
  }
  if (size > 0 && !toolCalls.some(([, call]) => kept.has(call))) frame.set([...path, "tool_calls"], undefined);
}
