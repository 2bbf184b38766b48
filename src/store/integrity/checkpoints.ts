import { createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import canonicalize from "canonicalize";
import { z } from "zod";
import { InputError } from "../../core/errors.js";
import type { Database } from "../database/database.js";
import { fromColumn, toColumn } from "../database/tables.js";

/** Keeps the key's signatures from being taken for anything else. */
const PURPOSE = "taintline checkpoint\n";
const KEY_FORM = /^[\w-]{43}$/;

/** The end of one tenant's chain at one time. */
export const checkpointSchema = z.strictObject({
  version: z.literal(1),
  tenant: z.string(),
  sequence: z.int().positive(),
  hash: z.string(),
  time: z.iso.datetime(),
  key: z.string().describe("The Ed25519 public key, in base64url"),
  signature: z.string(),
});
export type Checkpoint = z.infer<typeof checkpointSchema>;

function signedBytes(claim: Omit<Checkpoint, "signature">): Buffer {
  return Buffer.from(PURPOSE + canonicalize(claim));
}

export function publicKeyOf(key: KeyObject): string {
  return String(key.export({ format: "jwk" }).x);
}

/** One for each chain that has a record, or for that of `tenant` alone. */
export async function takeCheckpoints(database: Database, key: KeyObject, tenant?: string): Promise<Checkpoint[]> {
  const heads = await database.read((queries) => {
    const query = queries.selectFrom("heads").selectAll().orderBy("tenant");
    return (tenant === undefined ? query : query.where("tenant", "=", toColumn(tenant))).execute();
  });
  return heads.map(({ tenant, sequence, hash }) => {
    const time = new Date().toISOString();
    const claim = { version: 1, tenant: fromColumn(tenant), sequence, hash, time, key: publicKeyOf(key) } as const;
    return { ...claim, signature: sign(null, signedBytes(claim), key).toString("base64url") };
  });
}

/** Takes any run of checkpoints, one a line or indented. `name` is for messages. */
export function parseCheckpoints(text: string, name: string): Checkpoint[] {
  const parts = text.split(/(?<=\})[^\S\r\n]*[\r\n]\s*(?=\{)/).filter((part) => part.trim() !== "");
  if (parts.length === 0) throw new InputError(`${name} holds no checkpoint`);
  return parts.map((part, index) => {
    try {
      return checkpointSchema.parse(JSON.parse(part.trim()));
    } catch {
      throw new InputError(
        `${name}: entry ${index + 1} is not a checkpoint as \`audit checkpoint\` prints it, in UTF-8`,
      );
    }
  });
}

/** Why a checkpoint cannot be believed, if it cannot. Its own `key` proves nothing, since a forger chooses it. */
export function doubtAbout({ signature, ...claim }: Checkpoint, trustedKeys: readonly string[]): string | undefined {
  if (!trustedKeys.every((key) => KEY_FORM.test(key)))
    throw new InputError("A public key has 43 characters, as in the `key` of a checkpoint");
  if (!trustedKeys.includes(claim.key)) return "was signed with another key";
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x: claim.key } });
  return verify(null, signedBytes(claim), key, Buffer.from(signature, "base64url")) ? undefined : "was edited";
}
