import { InputError } from "../../../core/errors.js";
import { rootCause } from "../../../net/fetch.js";
import { fetchFor, joinedScopes, storedTokens } from "./requests.js";
import type { SignIn, SignInFile } from "./store.js";

/** With these an authorization server says that the sign-in is over, and not that it is having trouble. */
const ENDINGS = ["invalid_grant", "invalid_client", "unauthorized_client"];

/** A wrapper's use of a stored sign-in. The file is read for each request, so a new sign-in needs no restart. */
export class Credentials {
  /** `command` is what the user runs to sign in. */
  constructor(
    private readonly server: URL,
    private readonly file: SignInFile,
    private readonly command: string,
  ) {}

  async token(): Promise<string | undefined> {
    const signIn = await this.file.read();
    if (!signIn?.refreshToken || Date.now() < (signIn.renewAt ?? Infinity)) return signIn?.accessToken;
    // The old one may still be good, and if it is not, the server will say so.
    return this.renewed(signIn.accessToken).catch(() => signIn.accessToken);
  }

  /** Another token than `spent`, or nothing if the user has to sign in. */
  async renewed(spent: string): Promise<string | undefined> {
    const signIn = await this.file.update(async (old) =>
      old?.accessToken === spent && old.refreshToken ? this.#refresh(old, old.refreshToken) : old,
    );
    return signIn?.accessToken === spent ? undefined : signIn?.accessToken;
  }

  missing(): InputError {
    return new InputError(
      `The MCP server answered with HTTP status 401. To sign in, the user runs: ${this.command} (or give it a token with --header-env)`,
    );
  }

  /** The scope is the server's text, so it waits in the file for the next sign-in and is not shown to the agent. */
  async lacking(challenge: string): Promise<InputError> {
    const { extractWWWAuthenticateParams } = await import("@modelcontextprotocol/client");
    const { scope } = extractWWWAuthenticateParams(new Response(null, { headers: { "www-authenticate": challenge } }));
    await this.file.update(async (old) => old && { ...old, scope: joinedScopes(old.scope, scope) });
    return new InputError(`The MCP server wants a further permission. To grant it, the user runs: ${this.command}`);
  }

  async #refresh(old: SignIn, refreshToken: string): Promise<SignIn> {
    const { refreshAuthorization } = await import("@modelcontextprotocol/client");
    const { issuerUrl, metadata, client: clientInformation, resource } = old;
    const options = { metadata, clientInformation, refreshToken, resource, fetchFn: fetchFor(this.server) };
    try {
      return { ...old, ...storedTokens(await refreshAuthorization(issuerUrl, options)) };
    } catch (error) {
      const code = String((rootCause(error) as { code?: unknown }).code);
      if (ENDINGS.includes(code)) return { ...old, refreshToken: undefined };
      // This reaches the agent unread, so it has none of the server's own words.
      const cause = /^(?:E[A-Z_]{3,30}|server_error|temporarily_unavailable)$/.test(code) ? code : "no usable answer";
      throw new InputError(
        `Could not renew the sign-in to ${this.server.origin} (${cause}). Try again, or the user runs: ${this.command}`,
      );
    }
  }
}
