import type { Store } from "../core/store.js";

/** Keeps nothing, for commands that judge files and leave no trace. */
export function discardingStore(): Store {
  return {
    append: async () => undefined,
    getOutcomes: async () => new Map(),
    putOutcome: async (_tenant, _key, outcome) => outcome,
    putHold: async () => undefined,
    getHold: async () => undefined,
    listHolds: async () => [],
    moveHold: async () => false,
    putAllowance: async () => undefined,
    listAllowances: async () => [],
    deleteAllowance: async () => false,
    putFacts: async () => undefined,
    getFacts: async () => [],
    listFacts: async () => [],
    deleteFact: async () => false,
    fault: () => undefined,
    close: async () => undefined,
  };
}
