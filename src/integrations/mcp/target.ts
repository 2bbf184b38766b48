import { hash } from "node:crypto";
import { validateHeaderName, validateHeaderValue } from "node:http";
import { basename } from "node:path";
import { InputError } from "../../core/errors.js";

const MAX_NAME_LENGTH = 200;

export interface McpOptions {
  readonly name?: string;
  readonly session?: string;
  readonly url?: string;
  readonly header?: readonly string[];
  readonly headerEnv?: readonly string[];
  readonly listen?: string;
  readonly dataDir?: string;
  readonly config?: string;
}

export function portOf(given: string | undefined, flag = "--listen"): number | undefined {
  if (given === undefined) return undefined;
  if (!/^\d{1,5}$/.test(given) || Number(given) > 65_535) throw new InputError(`${flag}: expected a port, 0 to 65535`);
  return Number(given);
}

/** The default holds nothing of the arguments or the path but a hash, because people put tokens there. */
export function nameOf({ name, session }: McpOptions, target: URL | readonly string[]): string {
  for (const [flag, value] of Object.entries({ name, session }))
    if (value !== undefined && (value.trim() === "" || value.length > MAX_NAME_LENGTH))
      throw new InputError(`--${flag}: expected 1 to ${MAX_NAME_LENGTH} characters`);
  if (name !== undefined) return name;
  const [label, identity] =
    target instanceof URL ? [target.hostname, target.origin + target.pathname] : [basename(target[0] ?? ""), target];
  return `${label.slice(0, 50)}-${hash("sha256", JSON.stringify(identity)).slice(0, 8)}`;
}

/** No error repeats a value, which may be a token. */
function headerOf(flag: string, form: string, name: string, value: string | undefined): [string, string] {
  try {
    validateHeaderName(name);
    validateHeaderValue(name, value as string);
    return [name.toLowerCase(), value as string];
  } catch {
    throw new InputError(`${flag}: expected ${form}, with a value that a header can hold`);
  }
}

export function headersOf({ header = [], headerEnv = [] }: McpOptions): Record<string, string> {
  const split = (text: string, mark: string): [string, string | undefined] => {
    const at = text.indexOf(mark);
    return at < 0 ? [text, undefined] : [text.slice(0, at).trim(), text.slice(at + 1).trim()];
  };
  const fromEnvironment = headerEnv.map((each) => {
    const [name, variable] = split(each, "=");
    const value = process.env[variable ?? ""]?.trim();
    if (variable && value === undefined) throw new InputError(`--header-env: the variable for ${name} is not set`);
    return headerOf("--header-env", "Name=VARIABLE", name, value);
  });
  const given = header.map((each) => headerOf("--header", '"Name: value"', ...split(each, ":")));
  return Object.fromEntries([...given, ...fromEnvironment]);
}
