import { setFlagsFromString } from "node:v8";

// These flags are process-wide, so Taintline's own program sets them and the library does not.

/** Optimising the grammars takes tens of megabytes and most of a second, and makes them no faster. */
export function leaveGrammarsUnoptimised(): void {
  setFlagsFromString("--liftoff-only");
}

export function keepMemorySmall(): void {
  // On a machine with memory to spare, V8 lets garbage reach several times the live heap.
  setFlagsFromString("--heap-growing-percent=30");
  // Otherwise V8 compacts only pages that are mostly empty, and the heap creeps up to twice what is in use.
  setFlagsFromString("--compact-on-every-full-gc");
}
