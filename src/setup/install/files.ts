import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../../core/errors.js";
import { MAX_BYTES } from "../../core/json.js";

import { memberOf, parseDocument } from "./document.js";

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** The text with its byte-order mark, or undefined when there is no such file. */
export function readConfiguration(file: string): string | undefined {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats && fs.lstatSync(file, { throwIfNoEntry: false })) throw new InputError("a link to a file that is missing");
  if (!stats) return undefined;
  if (!stats.isFile()) throw new InputError("not a file");
  if (stats.size > MAX_BYTES) throw new InputError(`over the limit of ${MAX_BYTES / 2 ** 20} MB`);
  const bytes = fs.readFileSync(file);
  try {
    return utf8.decode(bytes);
  } catch {
    throw new InputError("not UTF-8 text; save it as UTF-8");
  }
}

/** One setting in a client's JSON file. The clients take none from a broken file either. */
export function settingIn(file: string, path: readonly string[]): unknown {
  try {
    return path.reduce(memberOf, parseDocument(readConfiguration(file) ?? ""))?.value;
  } catch {
    return undefined;
  }
}

/** Follows links, and keeps the mode and owner. Undefined deletes the file. */
export function writeConfiguration(file: string, text: string | undefined): void {
  // A rename would replace a file that its owner made read-only.
  if (fs.existsSync(file)) fs.accessSync(file, fs.constants.W_OK);
  else fs.mkdirSync(dirname(file), { recursive: true });
  if (text === undefined) fs.rmSync(file);
  else writeFileAtomic.sync(file, text);
}

export const realFileOf = (file: string): string => (fs.existsSync(file) ? fs.realpathSync(file) : file);

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 16);

/** Copies of one file. They hold its secrets, so they lie in the data folder, where no commit picks them up. */
export class Backups {
  private readonly folder: string;

  constructor(dataDir: string, file: string) {
    const real = join(realFileOf(dirname(file)), basename(file));
    this.folder = join(dataDir, "backups", `${basename(file).replace(/^\./, "")}-${digest(real)}`);
  }

  /** A copy from before an installation is named after what was installed. An empty `.absent` stands for no file. */
  keep(before: string | undefined, installed?: string): string {
    fs.mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    const time = new Date().toISOString().replaceAll(/[-:.]/g, "");
    const mark = installed === undefined ? "uninstall" : digest(installed);
    const copy = join(this.folder, `${time}-${mark}.${before === undefined ? "absent" : "bak"}`);
    fs.writeFileSync(copy, before ?? "", { mode: 0o600, flush: true });
    return copy;
  }

  /** Goes back through each installation that gave exactly this text. Undefined means that there was no file. */
  rewind(text: string): string | undefined {
    let current = text;
    let mark = digest(text);
    for (const name of fs.existsSync(this.folder) ? fs.readdirSync(this.folder).sort().reverse() : []) {
      if (name.endsWith(`-${mark}.absent`)) return undefined;
      if (!name.endsWith(`-${mark}.bak`)) continue;
      current = readConfiguration(join(this.folder, name)) ?? current;
      mark = digest(current);
    }
    return current;
  }
}
