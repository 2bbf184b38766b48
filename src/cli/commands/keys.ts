import { randomBytes } from "node:crypto";
import { tenantSchema } from "../../core/access.js";
import { InputError } from "../../core/errors.js";
import { hashedKey } from "../../server/access/keyring.js";
import { print, printJson } from "../terminal.js";

export function newKey({ tenant, json }: { readonly tenant: string; readonly json?: boolean }): Promise<void> {
  const problem = tenantSchema.safeParse(tenant).error?.issues[0];
  if (problem) throw new InputError(`--tenant: ${problem.message}`);
  const key = `tlk_${randomBytes(32).toString("base64url")}`;
  if (json) return printJson({ tenant, key, hashed: hashedKey(key) });
  return print([
    "Give this key to the client. It is kept nowhere:",
    "",
    `  ${key}`,
    "",
    "Add this to the settings file:",
    "",
    "access:",
    "  keys:",
    `    - tenant: "${tenant}"`,
    `      key: ${hashedKey(key)}`,
  ]);
}
