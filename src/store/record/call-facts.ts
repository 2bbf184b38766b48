import type { ActFact, CallFacts, ValueFact } from "../../core/call-facts.js";
import type { ArgumentOrigin } from "../../core/decision.js";
import { codedFailure } from "../../detect/scanner/failure.js";
import { namesOnly } from "./evidence.js";

/** A value that repeats one of the decision's origins gives its index as `at`, in place of its three fields. */
type PackedValue = Omit<ValueFact, keyof ArgumentOrigin> & Partial<ArgumentOrigin> & { readonly at?: number };
type PackedAct = Omit<ActFact, "values" | "leaks"> & Partial<Pick<ActFact, "leaks"> & { values: PackedValue[] }>;

/** The stored form of a call's facts, which leaves out empty lists. */
export type PackedFacts = Omit<CallFacts, "acts" | "gaps"> & {
  readonly acts: readonly PackedAct[];
  readonly gaps?: readonly ReturnType<typeof codedFailure>[];
};

export function storedOrigin({ path, origin, source }: ArgumentOrigin): ArgumentOrigin {
  return { path: namesOnly(path), origin, source };
}

function unlessEmpty<T>(list: T[]): T[] | undefined {
  return list.length > 0 ? list : undefined;
}

/** Facts can never be erased, so paths keep only field names and gaps only their codes. `origins` are as stored. */
export function packFacts({ acts, gaps, ...rest }: CallFacts, origins: readonly ArgumentOrigin[]): PackedFacts {
  const indexes = new Map(origins.map((origin, index) => [JSON.stringify(origin), index]));
  const packValue = ({ path, origin, source, ...more }: ValueFact): PackedValue => {
    const own = storedOrigin({ path, origin, source });
    const at = indexes.get(JSON.stringify(own));
    return { ...(at === undefined ? own : { at }), ...more };
  };
  return {
    acts: acts.map(({ values, leaks, ...act }) => ({
      ...act,
      values: unlessEmpty(values.map(packValue)),
      leaks: unlessEmpty(leaks.map((leak) => ({ ...leak, path: namesOnly(leak.path) }))),
    })),
    ...rest,
    gaps: unlessEmpty(gaps.map(codedFailure)),
  };
}

/** Gives the shape of `CallFacts`, for a schema to check: the record may have been altered. */
export function unpackFacts({ acts, gaps = [], ...rest }: PackedFacts, origins: readonly object[]): unknown {
  return {
    acts: acts.map(({ values = [], leaks = [], ...act }) => ({
      ...act,
      values: values.map(({ at, ...value }) => ({ ...(at !== undefined && origins[at]), ...value })),
      leaks,
    })),
    ...rest,
    gaps: gaps.map(({ detector, code = "" }) => ({ detector, reason: code })),
  };
}
