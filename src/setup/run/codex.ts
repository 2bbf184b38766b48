import { join } from "node:path";
import { InputError, messageOf } from "../../core/errors.js";
import { codexFolder, type Machine } from "../clients.js";
import { readConfiguration } from "../install/files.js";
import { quoted, TomlDocument } from "../install/toml/document.js";
import { type BaseUrl, OPENAI, planBaseUrl, type Upstreams } from "./base-urls.js";

// Codex reads no variable for its address, so it is given a setting on its command line.

const CHATGPT = "https://chatgpt.com/backend-api/codex";

interface Given {
  /** The words that it takes up. */
  readonly at: readonly number[];
  readonly value: string;
}

function optionsIn(args: readonly string[], short: string, long: string): Given[] {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return own.flatMap((word, at) => {
    if (word === short || word === long) return { at: [at, at + 1], value: own[at + 1] ?? "" };
    const [, value] = new RegExp(`^(?:${long}=|${short}=?)(.+)`, "s").exec(word) ?? [];
    return value ? { at: [at], value } : [];
  });
}

/** Codex takes a value that is not TOML for a string. */
function overrideOf({ value }: Given): TomlDocument {
  const [key = "", text = ""] = value.split(/=(.*)/s, 2);
  const path = key.trim().split(".").map(quoted).join(".");
  try {
    return new TomlDocument(`${path} = ${text}`);
  } catch {
    return new TomlDocument(`${path} = ${quoted(text.trim())}`);
  }
}

function documentIn(file: string): TomlDocument {
  try {
    return new TomlDocument(readConfiguration(file) ?? "");
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}`);
  }
}

export interface CodexPlan {
  readonly base: BaseUrl;
  argumentsFor(url: string): string[];
}

/** Nothing for a provider that has no address to change, such as a built-in local one. */
export function planCodex(args: readonly string[], flags: Upstreams, machine: Machine): CodexPlan | undefined {
  const folder = codexFolder(machine);
  const overrides = optionsIn(args, "-c", "--config");
  const main = documentIn(join(folder, "config.toml"));
  const profile = optionsIn(args, "-p", "--profile").at(-1)?.value ?? main.get("profile")?.toString();
  const first = [
    ...overrides.map(overrideOf).reverse(),
    ...(profile ? [documentIn(join(folder, `${profile}.config.toml`))] : []),
  ];
  const setting = (...path: string[]): string | undefined =>
    [...first.map((layer) => layer.get(...path)), main.get("profiles", profile ?? "", ...path), main.get(...path)].find(
      (value) => typeof value === "string",
    );

  const provider = setting("model_provider") ?? "openai";
  const path = provider === "openai" ? ["openai_base_url"] : ["model_providers", provider, "base_url"];
  const [key, url] = [path.join("."), setting(...path)];
  if (args.includes("--oss") || (provider !== "openai" && !url)) return undefined;
  const base = planBaseUrl(OPENAI, flags, url ? { url, place: `Codex's ${key}` } : undefined);
  // Only the request shows how Codex has signed in, since the login may be in the system's keyring.
  const signedIn = base.run.upstream ? undefined : { header: "chatgpt-account-id", upstream: CHATGPT };
  const replaced = overrides.filter(({ value }) => value.split("=")[0]?.trim() === key).flatMap(({ at }) => at);
  return {
    base: { ...base, signedIn },
    argumentsFor: (address) => ["-c", `${key}=${address}`, ...args.filter((_, at) => !replaced.includes(at))],
  };
}
