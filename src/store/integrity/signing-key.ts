import { createPrivateKey, generateKeyPairSync, type KeyObject } from "node:crypto";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../../core/config.js";
import { InputError, messageOf } from "../../core/errors.js";
import { createOnce } from "../folder.js";

export const SIGNING_KEY_FILE = "checkpoint.key";

type KeyPlace = Pick<Config, "dataDir" | "checkpoints">;

function readKey(file: string): KeyObject {
  try {
    const key = createPrivateKey(new TextDecoder().decode(readFileSync(file)));
    if (key.asymmetricKeyType !== "ed25519") throw new Error(`it is of type ${key.asymmetricKeyType}`);
    return key;
  } catch (error) {
    throw new InputError(`Cannot read an Ed25519 private key in PEM from ${file}: ${messageOf(error)}`);
  }
}

export function existingSigningKey({ dataDir, checkpoints }: KeyPlace): KeyObject | undefined {
  if (checkpoints.keyFile) return readKey(checkpoints.keyFile);
  const file = dataDir && join(dataDir, SIGNING_KEY_FILE);
  return file && existsSync(file) ? readKey(file) : undefined;
}

/** Without `checkpoints.keyFile`, one is made in the data folder on first use. */
export function signingKey(place: KeyPlace): KeyObject {
  const existing = existingSigningKey(place);
  if (existing) return existing;
  if (!place.dataDir) throw new InputError("Checkpoints need dataDir or checkpoints.keyFile, for their signing key");
  const file = join(place.dataDir, SIGNING_KEY_FILE);
  mkdirSync(place.dataDir, { recursive: true, mode: 0o700 });
  createOnce(file, generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }).toString());
  return readKey(file);
}
