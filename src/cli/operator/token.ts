import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../../core/config.js";
import { InputError } from "../../core/errors.js";
import { blame, readText } from "../input/read.js";
import { dataDirOf } from "../settings/folders.js";

export const tokenFileOf = (config: Config): string => join(dataDirOf(config), "operator-token");

export async function readOperatorToken(config: Config): Promise<string> {
  if (config.server.operatorToken) return config.server.operatorToken;
  const file = tokenFileOf(config);
  const token = (await readText(file).catch(blame(file))).trim();
  if (!/^[!-~]{16,}$/.test(token)) {
    throw new InputError(
      `${file}: expected a token of 16 characters or more; delete the file and serve makes a new one`,
    );
  }
  return token;
}

/** Makes a token the first time, unless the settings give one. The data folder must exist. */
export function ensureOperatorToken(config: Config): Promise<string> {
  const file = tokenFileOf(config);
  try {
    if (!config.server.operatorToken)
      writeFileSync(file, `${randomBytes(32).toString("hex")}\n`, { flag: "wx", mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") blame(file)(error);
  }
  return readOperatorToken(config);
}
