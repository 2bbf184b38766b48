import { unwatchFile, watchFile } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Logger } from "pino";
import type { Config } from "../../core/config.js";
import { messageOf } from "../../core/errors.js";
import type { Gateway } from "../../core/gateway.js";
import { BLOCKLIST_FILE } from "../../detect/urls/blocklist.js";
import { dataDirOf } from "./folders.js";
import { DEFAULT_FILES, loadSettings, type SettingFlags, type Settings } from "./load.js";

/** Polling, unlike fs.watch, follows a file that is replaced, linked or not there yet. */
const POLL_MS = 500;
/** An editor may empty a file before it writes it, and an empty file is a valid, laxer policy. */
const SETTLE_MS = 250;

/** These are bound when the process starts. */
const FIXED = [
  "dataDir",
  "databaseUrl",
  "holdsKey",
  "redisUrl",
  "record",
  "retention",
  "checkpoints",
  "detectors",
  "judge",
  "server",
] as const;

/** Keeps a running gateway in step with its settings and blocklist. What is broken is logged, and the old one stays. */
export class Reloader {
  readonly #gateway: Gateway;
  readonly #flags: SettingFlags;
  readonly #log: Logger;
  readonly #check: (config: Config) => void;
  #settings: Settings;
  readonly #watched: string[] = [];
  #timer?: NodeJS.Timeout;
  #latest: Promise<void> = Promise.resolve();
  #stopped = false;

  /** `check` throws for settings that the server must not run with. */
  constructor(gateway: Gateway, settings: Settings, flags: SettingFlags, log: Logger, check: (config: Config) => void) {
    this.#check = check;
    this.#gateway = gateway;
    this.#settings = settings;
    this.#flags = flags;
    this.#log = log;
    this.#watch(settings.config);
  }

  readonly request = (): void => {
    if (this.#stopped) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#latest = this.#latest.then(() => this.#reload());
    }, SETTLE_MS);
  };

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#latest;
    for (const file of this.#watched) unwatchFile(file);
  }

  async #reload(): Promise<void> {
    const old = this.#settings;
    try {
      // The file in use is named, so that its loss is an error and not a return to the defaults.
      const { config, file } = await loadSettings({ ...this.#flags, config: old.file });
      const next: Config = { ...config, ...Object.fromEntries(FIXED.map((key) => [key, old.config[key]])) };
      // Before it is tried: mending a broken blocklist that is newly named must be noticed too.
      this.#watch(next);
      this.#check(next);
      await this.#gateway.reload(next);
      this.#settings = { config: next, file };
      this.#log.info({ file, profile: next.profile }, "Settings reloaded");

      const wanted: Config = { ...config, dataDir: dataDirOf(config) };
      const waiting = FIXED.filter((key) => !isDeepStrictEqual(wanted[key], next[key]));
      if (waiting.length > 0) this.#log.warn(`Changes to ${waiting.join(", ")} take effect after a restart`);
    } catch (error) {
      this.#log.error(`Not reloaded, the settings in force stay: ${messageOf(error)}`);
    }
  }

  #watch(config: Config): void {
    const { file } = this.#settings;
    const files = [
      ...(file ? [file] : DEFAULT_FILES),
      config.calls.blocklist ?? join(dataDirOf(config), BLOCKLIST_FILE),
    ];
    for (const path of files.filter((path) => !this.#watched.includes(path))) {
      this.#watched.push(path);
      watchFile(path, { interval: POLL_MS, persistent: false }, (now, before) => {
        if (now.ctimeMs !== before.ctimeMs || now.ino !== before.ino) this.request();
      });
    }
  }
}
