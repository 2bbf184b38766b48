import fc from "fast-check";

export interface Fuzzer {
  /** The invariant. */
  readonly name: string;
  /** For the short form. */
  readonly runs: number;
  readonly property: fc.IRawProperty<unknown>;
}

/** Rejects with the smallest input that breaks the invariant. */
export async function fuzz({ property, runs }: Fuzzer, seed: number, times = 1): Promise<void> {
  await fc.assert(property, { seed, numRuns: runs * times, includeErrorInReport: true });
}
