import { z } from "zod";
import type { Settlement } from "../../core/settlement.js";
import { OWNER } from "../access/keyring.js";
import type { Context } from "./endpoint.js";
import { name } from "./schemas.js";

export const settlementSchema = z.strictObject({
  by: name.optional().describe("For the record. A named operator's token overrides it"),
  note: z.string().max(2000).optional(),
});

export function signed(given: Partial<Settlement>, { operator }: Context): Settlement {
  return { ...given, by: operator === OWNER ? (given.by ?? OWNER) : operator };
}
