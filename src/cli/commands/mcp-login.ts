import open from "open";
import { InputError } from "../../core/errors.js";
import { type Login, logIn } from "../../integrations/mcp/oauth/login.js";
import { SignInFile } from "../../integrations/mcp/oauth/store.js";
import { portOf } from "../../integrations/mcp/target.js";
import { httpUrl } from "../../net/url.js";
import { sharedDataDir } from "../../setup/shared/announcement.js";
import { print, tell } from "../terminal.js";

interface LoginOptions {
  readonly scope?: string;
  readonly clientId?: string;
  readonly clientSecretEnv?: string;
  readonly callbackPort?: string;
  readonly browser?: boolean;
  readonly dataDir?: string;
}

function clientOf({ clientId, clientSecretEnv }: LoginOptions): Login["client"] {
  if (clientSecretEnv === undefined) return clientId ? { client_id: clientId.trim() } : undefined;
  if (!clientId) throw new InputError("--client-secret-env goes with --client-id");
  const secret = process.env[clientSecretEnv]?.trim();
  if (!secret) throw new InputError("--client-secret-env: the variable is not set");
  return { client_id: clientId.trim(), client_secret: secret };
}

export async function mcpLogin(url: string, options: LoginOptions): Promise<void> {
  const server = httpUrl(url, "The server's address");
  const show = async (page: URL): Promise<void> => {
    tell(`To let Taintline use ${server.origin}, agree on this page:`);
    await print(page.href);
    // Without a browser, the printed address serves.
    if (options.browser && process.stdout.isTTY) (await open(page.href).catch(() => undefined))?.on("error", () => {});
  };
  const callbackPort = portOf(options.callbackPort, "--callback-port");
  const login = { server, scope: options.scope, client: clientOf(options), callbackPort, show };
  await logIn(login, new SignInFile(sharedDataDir(options.dataDir), server));
  tell(`Signed in to ${server.origin}.`);
}

export async function mcpLogout(url: string, { dataDir }: Pick<LoginOptions, "dataDir">): Promise<void> {
  const server = httpUrl(url, "The server's address");
  const file = new SignInFile(sharedDataDir(dataDir), server);
  if (!file.exists) throw new InputError("No sign-in is stored for this address");
  await file.update(async () => undefined);
  tell(`Deleted the sign-in to ${server.origin}. To revoke it too, use the provider's own settings.`);
}
