import { setFlagsFromString } from "node:v8";

/** These flags are process-wide, so the gateway's own program sets them and the library does not. */
export function keepMemorySmall(): void {
  // On a machine with memory to spare, V8 lets garbage reach several times the live heap.
  setFlagsFromString("--heap-growing-percent=30");
  // Otherwise V8 compacts only pages that are mostly empty, and the heap creeps up to twice what is in use.
  setFlagsFromString("--compact-on-every-full-gc");
  // Optimising the shell grammar takes tens of megabytes and makes it no faster.
  setFlagsFromString("--liftoff-only");
}
