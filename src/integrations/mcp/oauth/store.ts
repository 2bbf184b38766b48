import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { AuthorizationServerMetadata, OAuthClientInformationMixed } from "@modelcontextprotocol/client";
import { InputError } from "../../../core/errors.js";

/** Long enough for another process's refresh to end or time out. */
const LOCK_RETRIES = { retries: 400, minTimeout: 100, maxTimeout: 100 };

/** All that is needed to use and renew a sign-in, with the authorization server that gave it and no other. */
export interface SignIn {
  readonly issuerUrl: string;
  readonly metadata?: AuthorizationServerMetadata;
  readonly client: OAuthClientInformationMixed;
  readonly resource?: string;
  /** What the next sign-in asks for: what this one has, and what the server has since found lacking. */
  readonly scope?: string;
  readonly accessToken: string;
  readonly refreshToken?: string;
  /** A little before the access token expires, in milliseconds since 1970. */
  readonly renewAt?: number;
}

/** One server's sign-in, in a file that only its owner can read. Every wrapper of that server shares it. */
export class SignInFile {
  readonly #path: string;

  constructor(dataDir: string, { origin, pathname }: URL) {
    this.#path = join(dataDir, "oauth", `${hash("sha256", origin + pathname)}.json`);
  }

  get exists(): boolean {
    return existsSync(this.#path);
  }

  /** A damaged file counts as no sign-in, since the cure is the same. */
  async read(): Promise<SignIn | undefined> {
    try {
      const signIn: SignIn | null = JSON.parse(await readFile(this.#path, "utf8"));
      return typeof signIn?.accessToken === "string" ? signIn : undefined;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "ENOENT" || error instanceof SyntaxError) return undefined;
      throw new InputError(`Cannot read the sign-in in ${dirname(this.#path)} (${code})`);
    }
  }

  /** One process at a time, because a refresh token that is used twice ends the whole sign-in. */
  async update(change: (old: SignIn | undefined) => Promise<SignIn | undefined>): Promise<SignIn | undefined> {
    const [{ lock }, { default: write }] = await Promise.all([import("proper-lockfile"), import("write-file-atomic")]);
    await mkdir(dirname(this.#path), { recursive: true, mode: 0o700 });
    // A lock is lost when the machine sleeps, and what was gained meanwhile is still worth writing.
    const unlock = await lock(this.#path, { realpath: false, retries: LOCK_RETRIES, onCompromised: () => {} });
    try {
      const old = await this.read();
      const next = await change(old);
      if (!next) await rm(this.#path, { force: true });
      else if (next !== old) await write(this.#path, JSON.stringify(next), { mode: 0o600 });
      return next;
    } finally {
      await unlock().catch(() => {});
    }
  }
}
