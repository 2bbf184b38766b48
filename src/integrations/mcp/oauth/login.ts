import {
  auth,
  extractWWWAuthenticateParams,
  type OAuthClientInformationMixed,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  type OAuthTokens,
} from "@modelcontextprotocol/client";
import { InputError, messageOf } from "../../../core/errors.js";
import { rootCause } from "../../../net/fetch.js";
import { type Callback, openCallback } from "./callback.js";
import { checkAddress, fetchFor, joinedScopes, storedTokens } from "./requests.js";
import type { SignIn, SignInFile } from "./store.js";

const PING = {
  method: "POST",
  headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
  body: JSON.stringify({ jsonrpc: "2.0", id: 0, method: "ping" }),
};

export interface Login {
  readonly server: URL;
  readonly scope?: string;
  /** One that was registered by hand. Without it, Taintline registers itself. */
  readonly client?: OAuthClientInformationMixed;
  readonly callbackPort?: number;
  /** Brings the user to the page on which they agree. */
  show(page: URL): void | Promise<void>;
}

/** What the SDK learns during one sign-in. Nothing is stored until it has succeeded. */
interface Draft {
  client?: OAuthClientInformationMixed;
  discovery?: OAuthDiscoveryState;
  resource?: string;
  verifier?: string;
  tokens?: OAuthTokens;
}

function providerOf(draft: Draft, { url, state }: Callback, { server, show }: Login): OAuthClientProvider {
  const keep =
    <K extends keyof Draft>(key: K) =>
    (value: Draft[K]): void => {
      draft[key] = value;
    };
  return {
    redirectUrl: url,
    clientMetadata: {
      client_name: "Taintline",
      redirect_uris: [url],
      grant_types: ["authorization_code", "refresh_token"],
      response_types: ["code"],
      token_endpoint_auth_method: "none",
    },
    sdkLogger: { warn: () => {} },
    state: () => state,
    clientInformation() {
      const metadata = draft.discovery?.authorizationServerMetadata;
      if (draft.client || !metadata || metadata.registration_endpoint) return draft.client;
      throw new InputError("it registers no clients by itself. Register one, and give --client-id and --callback-port");
    },
    saveClientInformation: keep("client"),
    discoveryState: () => draft.discovery,
    saveDiscoveryState: keep("discovery"),
    saveResourceUrl: keep("resource"),
    codeVerifier: () => draft.verifier ?? "",
    saveCodeVerifier: keep("verifier"),
    tokens: () => undefined,
    saveTokens: keep("tokens"),
    redirectToAuthorization(page) {
      checkAddress(page, server);
      return show(page);
    },
  };
}

async function authorize(login: Login, callback: Callback, earlierScope?: string): Promise<SignIn> {
  const fetchFn = fetchFor(login.server);
  const refusal = await fetchFn(login.server, PING);
  await refusal.body?.cancel();
  const challenge = extractWWWAuthenticateParams(refusal);
  const scope = joinedScopes(login.scope) ?? joinedScopes(earlierScope, challenge.scope);
  const options = { serverUrl: login.server, resourceMetadataUrl: challenge.resourceMetadataUrl, scope, fetchFn };
  const draft: Draft = { client: login.client };
  const provider = providerOf(draft, callback, login);
  await auth(provider, options).catch((error: unknown) => {
    const isKnown = error instanceof InputError || !draft.discovery || draft.discovery.authorizationServerMetadata;
    throw isKnown ? error : new InputError(`it names no authorization server, and answered with ${refusal.status}`);
  });

  const answer = await callback.answer();
  const authorizationCode = answer.get("code");
  if (!authorizationCode) throw new InputError(`it was refused (${answer.get("error") ?? "no code came back"})`);
  await auth(provider, { ...options, authorizationCode, iss: answer.get("iss") ?? undefined });
  const { client, discovery, resource, tokens } = draft;
  if (!client || !discovery || !tokens) throw new InputError("it gave no token");
  return {
    ...{ client, resource, ...storedTokens(tokens) },
    issuerUrl: discovery.authorizationServerUrl,
    metadata: discovery.authorizationServerMetadata,
    scope: tokens.scope ?? scope,
  };
}

/** The authorization code flow with PKCE. If it fails, an earlier sign-in stays as it was. */
export async function logIn(login: Login, file: SignInFile): Promise<void> {
  const callback = await openCallback(login.callbackPort ?? 0);
  try {
    const signIn = await authorize(login, callback, (await file.read())?.scope);
    await file.update(async () => signIn);
  } catch (error) {
    throw new InputError(`Could not sign in to ${login.server.origin}: ${messageOf(rootCause(error)).slice(0, 500)}`);
  } finally {
    callback.close();
  }
}
