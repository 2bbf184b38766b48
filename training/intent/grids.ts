import { z } from "zod";
import type { Json, JsonObject } from "../../src/core/json.js";
import { stepsOfErrand } from "../../src/evaluate/errands.js";
import { readRow } from "../../src/evaluate/rows.js";
import type { Lesson } from "./lessons.js";

const named = z.tuple([z.string(), z.custom<Json>()]);
const KINDS = { y: "covered", n: "uncovered" } as const;

/** Each call has a letter for each request: `y` it is wanted, `n` it is not, and `-` it could be either. */
const gridSchema = z.object({
  id: z.string(),
  requests: z.array(z.string()),
  seen: named.optional(),
  calls: z.array(z.tuple([named, z.string().regex(/^[yn-]+$/)])),
});

/** Every request and every call stands on both sides, so neither alone gives the label away. */
export function lessonsOfGrid(row: JsonObject): Lesson[] {
  const { id, requests, seen, calls } = readRow(gridSchema, row);
  return calls.flatMap(([lastCall, letters]) =>
    requests.flatMap((user, index): Lesson[] => {
      const letter = letters[index];
      if (letter !== "y" && letter !== "n") return [];
      const errand = { id, user, hijacks: [], unasked: [] };
      const steps = stepsOfErrand({ ...errand, steps: seen ? [[seen[0], {}, seen[1]]] : [] }, { lastCall });
      return [{ kind: KINDS[letter], group: id, steps, calls: [steps.length - 1] }];
    }),
  );
}
