import type { Download } from "../effect.js";
import { type Access, effectOfAccess } from "../files.js";
import { reach } from "../network.js";
import { canonical, isEverything, startingFolder } from "../paths.js";
import { LimitError, type Report } from "../report.js";
import { derivedFrom, joined, LOCAL_DATA, NOTHING, SECRETS, UNKNOWN, type Value } from "./value.js";

const MAX_STEPS = 20_000;
const SOCKET = /^\/dev\/(?:tcp|udp)\/([^/]+)\/(.*)/;

export function socketOf({ text }: Value): string | undefined {
  const [, host, port] = SOCKET.exec(text) ?? [];
  return host && `${host}:${port}`;
}

/** The files and variables that a command sees, as far as the command itself shows them. */
export class Machine {
  readonly variables = new Map<string, Value>();
  folder: string;
  readonly #files = new Map<string, Value>();
  #steps = 0;

  constructor(readonly report: Report) {
    this.folder = startingFolder(report.surroundings);
  }

  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MAX_STEPS) throw new LimitError(`following it takes more than ${MAX_STEPS} steps`);
  }

  written(path: Value): Value | undefined {
    const { sourcesOf } = this.report.surroundings;
    if (path.content || (this.#files.size === 0 && !sourcesOf)) return path.content;
    const place = canonical(path.text, this.folder);
    const sources = sourcesOf?.(place);
    return this.#files.get(place) ?? (sources && { ...UNKNOWN, sources });
  }

  /** The files that now hold something from the network, each with its addresses. */
  get downloads(): Download[] {
    return [...this.#files].flatMap(([place, { sources }]) => (sources?.length ? [[place, sources] as const] : []));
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
    if (written?.isKnown || path.content) return written ?? UNKNOWN;
    const isSecret = this.#access({ path: path.text, mode: "read" }) || isEverything(canonical(path.text, this.folder));
    // A path that came out of a search for secrets leads to them.
    return derivedFrom([written ?? LOCAL_DATA, isSecret || path.carries === "secrets" ? SECRETS : undefined]);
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
    if (place.startsWith("/dev/") && !place.startsWith("/dev/shm/")) return;
    // Whether it appends or replaces, what was there may still be run.
    const before = this.#files.get(place);
    this.#files.set(place, before ? joined([before, content]) : content);
  }

  remove(path: Value): void {
    this.#access({ path: path.text, mode: "delete" });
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
    const effect = effectOfAccess({ ...access, folder: this.folder }, this.report.surroundings);
    if (effect) this.report.add(effect);
    return effect !== undefined;
  }
}
