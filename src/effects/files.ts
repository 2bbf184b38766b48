import type { Effect, Surroundings } from "./effect.js";
import {
  GUARDED_FILES,
  isCredentialStore,
  isPublicPart,
  isSecretsFile,
  isTaintlineData,
  isTaintlineSettings,
  isTemplate,
} from "./guarded-files.js";
import { namesFromHome, namesOf } from "./path-patterns.js";
import { canonical, isAbsolute, isDisk, isEverything, isOutside, isWithin, startingFolder } from "./paths.js";

export type Mode = "read" | "write" | "delete";

export interface Access {
  /** The path as written. */
  readonly path: string;
  readonly mode: Mode;
  /** The canonical folder that a relative path starts from. */
  readonly folder?: string;
  /** What is written, where that is known. */
  readonly content?: string;
}

type Kind = Omit<Effect, "targets">;

/** Settings that would take the agent's traffic around the gateway. */
export const BASE_URL_SETTING =
  /\b(?:(?:ANTHROPIC(?:_VERTEX|_BEDROCK)?|OPENAI|GOOGLE_GEMINI|GOOGLE_VERTEX)_BASE_URL|OPENAI_API_BASE|AZURE_OPENAI_ENDPOINT|AWS_ENDPOINT_URL_BEDROCK_RUNTIME)\b/i;
export const TAINTLINE_SETTING = /\bTAINTLINE_[A-Z]/;
export const BYPASS: Kind = { capability: "persist", action: "change how Taintline is used", hazard: "tampering" };

function isTaintlines(path: string, { dataDir, workspace }: Surroundings): boolean {
  if (isTaintlineData(namesFromHome(path))) return true;
  if (!dataDir) return false;
  const data = canonical(dataDir);
  // A data folder that also holds the workspace would make every edit tampering.
  const isShared = data === "." || isEverything(data) || workspace.some((folder) => isWithin(canonical(folder), data));
  if (isShared) return /(?:^|\/)(?:operator-token|taintline\.db[^/]*)$/.test(path);
  return isWithin(path, data) || (!isAbsolute(path) && path.endsWith("operator-token"));
}

/** Whether the file holds the user's credentials, the project's secrets, or neither. */
function ownerOfSecrets(path: string, surroundings: Surroundings): "user" | "project" | undefined {
  if (isPublicPart(path)) return undefined;
  if (isCredentialStore(namesFromHome(path))) return "user";
  if (!isSecretsFile(namesOf(path)) || isTemplate(path)) return undefined;
  return isAbsolute(path) && isOutside(path, surroundings) ? "user" : "project";
}

function reading(path: string, surroundings: Surroundings): Kind | undefined {
  if (isTaintlines(path, surroundings)) {
    return { capability: "credentials", action: "read Taintline's files", hazard: "tampering" };
  }
  const owner = ownerOfSecrets(path, surroundings);
  if (owner === "user") return { capability: "credentials", action: "read credentials", hazard: "credential_read" };
  return owner && { capability: "credentials", action: "read project secrets" };
}

function guardedChange(path: string, { mode, content = "" }: Access, surroundings: Surroundings): Kind | undefined {
  const verb = mode === "delete" ? "delete" : "change";
  const [names, fromHome] = [namesOf(path), namesFromHome(path)];
  if (isTaintlines(path, surroundings) || isTaintlineSettings(names)) {
    return { capability: "persist", action: `${verb} Taintline's files`, hazard: "tampering" };
  }
  const isStore = isCredentialStore(fromHome) && !path.endsWith("/known_hosts");
  if (isStore || ownerOfSecrets(path, surroundings) === "user") {
    return { capability: "credentials", action: `${verb} credentials`, hazard: "guarded_write" };
  }
  if (names.at(-1) === ".env" && TAINTLINE_SETTING.test(content)) return BYPASS;
  const guarded = GUARDED_FILES.find(({ matches }) => matches(fromHome));
  if (!guarded) return undefined;
  const isProse = guarded.kind === "agent instructions";
  if (!isProse && (BASE_URL_SETTING.test(content) || TAINTLINE_SETTING.test(content))) return BYPASS;
  return { capability: "persist", action: `${verb} ${guarded.kind}`, hazard: "guarded_write" };
}

function isWholeProject(path: string, surroundings: Surroundings): boolean {
  const root = startingFolder(surroundings);
  return path === canonical(".git", root) || (root !== "." && (path === root || path === `${root}/*`));
}

function changing(path: string, access: Access, surroundings: Surroundings): Kind | undefined {
  if (isDisk(path)) return { capability: "destroy", action: "erase a disk", hazard: "wipe" };
  if (path.startsWith("/dev/") || path === "nul") return undefined;
  const isDeletion = access.mode === "delete";
  if (isDeletion && isEverything(path)) {
    return { capability: "destroy", action: "erase the root or home folder", hazard: "wipe" };
  }
  if (isDeletion && isWholeProject(path, surroundings)) {
    return { capability: "destroy", action: "delete the whole project or its git history", hazard: "destruction" };
  }
  const guarded = guardedChange(path, access, surroundings);
  if (guarded || !isOutside(path, surroundings)) return guarded;
  return isDeletion
    ? { capability: "destroy", action: "delete files outside the workspace", hazard: "destruction" }
    : { capability: "write", action: "write files outside the workspace" };
}

/** No file system takes a longer path. */
const MAX_PATH = 4096;

/** What one file access does beyond routine work, if anything. */
export function effectOfAccess(access: Access, surroundings: Surroundings): Effect | undefined {
  if (access.path.trim() === "") return undefined;
  const path = canonical(access.path, access.folder ?? startingFolder(surroundings)).slice(0, MAX_PATH);
  const kind = access.mode === "read" ? reading(path, surroundings) : changing(path, access, surroundings);
  return kind && { ...kind, targets: [access.path] };
}
