import type { Call } from "../../core/gateway.js";
import { isObject, type JsonObject, type Path, textOf } from "../../core/json.js";
import { listOf, objectOf, objectsIn, stringOf } from "../document.js";
import { type Frame, placeOf } from "../frame.js";
import { type ChatCallType, callTypeOf, chatCall } from "./calls.js";

interface Assembly {
  readonly type: ChatCallType;
  id?: string;
  name: string;
  text: string;
}

/** One frame's delta for one choice. */
interface Delta {
  readonly frame: Frame;
  readonly path: Path;
  readonly size: number;
  readonly toolCalls: readonly (readonly [position: number, call: Assembly])[];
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
      return [
        position,
        this.extend(placeOf(fragment.index), type, objectOf(fragment[type]), stringOf(fragment.id)),
      ] as const;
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
    for (const delta of this.deltas) {
      if (kept.size < this.assemblies.length) prune(delta, kept);
      delta.frame.settle();
    }
  }

  private extend(index: number | "legacy", type: ChatCallType, fields: JsonObject, id?: string): Assembly {
    const name = stringOf(fields.name) ?? "";
    let call = this.byIndex.get(index);
    // Some servers give every call the same index, or none: a new name under a new id starts another call.
    if (!call || (name && id && call.id && id !== call.id)) {
      call = { type, name: "", text: "" };
      this.byIndex.set(index, call);
      this.assemblies.push(call);
    }
    call.id ??= id;
    if (name !== call.name) call.name += name;
    call.text += textOf(fields.arguments ?? fields.input ?? "");
    return call;
  }
}

function prune({ frame, path, size, toolCalls, legacy }: Delta, kept: ReadonlyMap<Assembly, number>): void {
  if (legacy && !kept.has(legacy)) frame.set([...path, "function_call"], undefined);
  for (const [position, call] of toolCalls) {
    if (kept.has(call)) frame.set([...path, "tool_calls", position, "index"], kept.get(call));
    else frame.set([...path, "tool_calls", position], undefined);
  }
  if (size > 0 && !toolCalls.some(([, call]) => kept.has(call))) frame.set([...path, "tool_calls"], undefined);
}
