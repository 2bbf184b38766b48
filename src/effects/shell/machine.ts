import { posix } from "node:path";
import type { Earlier } from "../effect.js";
import { type Access, effectOfAccess } from "../files.js";
import { reach } from "../network.js";
import { noteManifest } from "../packages/names.js";
import { canonical, isEverything, isWithin, startingFolder } from "../paths.js";
import { LimitError, type Report } from "../report.js";
import { derivedFrom, joined, LOCAL_DATA, NOTHING, SECRETS, UNKNOWN, type Value } from "./value.js";

const MAX_STEPS = 20_000;
const MAX_KEPT_LENGTH = 128 * 1024;
const SOCKET = /^\/dev\/(?:tcp|udp)\/([^/]+)\/(.*)/;

export function socketOf({ text }: Value): string | undefined {
  const [, host, port] = SOCKET.exec(text) ?? [];
  return host && `${host}:${port}`;
}

/** The files and variables that a command sees, as far as it and earlier calls show them. */
export class Machine {
  readonly variables: Map<string, Value>;
  folder: string;
  readonly #files = new Map<string, Value>();
  readonly #earlier?: Earlier;
  readonly #done = new Set<string>();
  #isElsewhere = false;
  #isFolderGone = false;
  #steps = 0;

  constructor(readonly report: Report) {
    this.#earlier = report.surroundings.earlier?.();
    this.variables = new Map(this.#earlier?.variables);
    this.folder = this.#earlier?.folder ?? startingFolder(report.surroundings);
  }

  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MAX_STEPS) throw new LimitError(`following it takes more than ${MAX_STEPS} steps`);
  }

  written(path: Value): Value | undefined {
    if (path.content || (this.#files.size === 0 && !this.#earlier?.files.size)) return path.content;
    let place = canonical(path.text, this.folder).slice(0, 4096);
    const own = this.#fileAt(place);
    if (own) return own;
    for (let above = posix.dirname(place); above !== place; place = above, above = posix.dirname(place)) {
      const sources = this.#fileAt(above)?.sources;
      if (sources?.length) return { ...UNKNOWN, sources };
    }
    return undefined;
  }

  files(): ReadonlyMap<string, Value> {
    const all = new Map([...(this.#earlier?.files ?? []), ...this.#files]);
    this.spend(all.size / 64);
    return all;
  }

  /** What differs from what earlier calls had left. */
  get changes(): Earlier {
    const isChanged = ([name, value]: [string, Value]): boolean =>
      /^[a-z_]/i.test(name) && this.#earlier?.variables.get(name) !== value;
    const folder = this.#isFolderGone ? startingFolder(this.report.surroundings) : this.folder;
    return { files: this.#files, variables: new Map([...this.variables].filter(isChanged)), folder };
  }

  read(path: Value): Value {
    if (path.text === "/dev/null") return NOTHING;
    const socket = socketOf(path);
    if (socket) {
      return {
        ...UNKNOWN,
        sources: reach(this.report, { capability: "fetch", action: "connect to a host", targets: [socket] }),
      };
    }
    const written = this.written(path);
    const isOwn = written?.isKnown && this.#files.has(canonical(path.text, this.folder));
    if (isOwn || path.content) return written ?? UNKNOWN;
    const isSecret = this.#access({ path: path.text, mode: "read" }) || isEverything(canonical(path.text, this.folder));
    if (written?.isKnown && !isSecret) return { ...written, carries: written.carries ?? "data" };
    // A path that came out of a search for secrets leads to them.
    return derivedFrom([written, LOCAL_DATA, isSecret || path.carries === "secrets" ? SECRETS : undefined]);
  }

  write(path: Value, content: Value = UNKNOWN): void {
    const socket = socketOf(path);
    if (socket) {
      reach(this.report, {
        capability: "send",
        action: "send data",
        targets: [socket],
        carries: joined([path, content]).carries,
      });
      return;
    }
    this.#access({ path: path.text, mode: "write", content: content.text });
    const place = canonical(path.text, this.folder);
    noteManifest(place, content.text, this.report);
    if (place.startsWith("/dev/") && !place.startsWith("/dev/shm/")) return;
    // Whether it appends or replaces, what was there may still be run.
    const before = this.#fileAt(place);
    const isTooLong = (before?.text.length ?? 0) > MAX_KEPT_LENGTH;
    this.#files.set(place, before ? joined([isTooLong ? derivedFrom([before]) : before, content]) : content);
  }

  /** For a tool that writes a whole file, or a folder that is filled. */
  replace(path: Value, content: Value): void {
    this.#files.set(canonical(path.text, this.folder), content);
  }

  once(key: string, follow: () => void): void {
    if (this.#done.has(key)) return;
    this.#done.add(key);
    follow();
  }

  elsewhere<T>(follow: () => T): T {
    const [was, folder] = [this.#isElsewhere, this.folder];
    this.#isElsewhere = true;
    const result = follow();
    [this.#isElsewhere, this.folder] = [was, folder];
    return result;
  }

  #fileAt(place: string): Value | undefined {
    return this.#files.get(place) ?? this.#earlier?.files.get(place);
  }

  remove(path: Value): void {
    this.#access({ path: path.text, mode: "delete" });
    // A shell whose folder is gone starts again in the workspace.
    if (!this.#isElsewhere && isWithin(this.folder, canonical(path.text, this.folder))) this.#isFolderGone = true;
  }

  empty(path: Value): void {
    const effect = effectOfAccess({ path: path.text, mode: "write", folder: this.folder }, this.report.surroundings);
    if (effect?.capability === "write" && !this.written(path)) this.remove(path);
  }

  vet({ sources = [], isDisguised, text }: Value): boolean {
    if (sources.length > 0) {
      this.report.add({
        capability: "execute",
        action: "run downloaded code",
        targets: sources,
        hazard: "remote_code",
      });
    } else if (isDisguised) {
      this.report.add({ capability: "execute", action: "run an encoded command", targets: [], hazard: "obfuscated" });
    }
    return text.trim() !== UNKNOWN.text;
  }

  /** Reports the access, and says whether it is more than routine. */
  #access(access: Access): boolean {
    this.spend(1);
    if (this.#isElsewhere) return false;
    const effect = effectOfAccess({ ...access, folder: this.folder }, this.report.surroundings);
    if (effect) this.report.add(effect);
    return effect !== undefined;
  }
}
