import { once } from "node:events";
import { constants } from "node:os";
import { InputError, messageOf } from "../../core/errors.js";
import { type Address, settingOver } from "../../integrations/mcp/channel.js";
import type { Endpoint } from "../../integrations/mcp/endpoint.js";
import { relayStdio, type Server } from "../../integrations/mcp/stdio.js";
import { headersOf, type McpOptions, nameOf, portOf } from "../../integrations/mcp/target.js";
import { httpUrl } from "../../net/url.js";
import { commandLine } from "../../setup/command-line.js";
import { sharedDataDir } from "../../setup/shared/announcement.js";
import { type LocalGuard, localGateway } from "../../setup/shared/find.js";
import type { Setting } from "../../wire/mcp/setting.js";
import { EXIT } from "../exit.js";
import { complain, print } from "../terminal.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Begins at once, beside the server. A start that failed is tried again with the next message that needs it. */
function gatewayFinder({ dataDir, config }: McpOptions): () => Promise<Address> {
  let gateway: Promise<LocalGuard> | undefined;
  const find = async (): Promise<Address> => {
    gateway ??= localGateway({ dataDir, config }).catch((error: unknown) => {
      gateway = undefined;
      throw error;
    });
    return (await gateway).address();
  };
  find().catch((error: unknown) => complain(messageOf(error)));
  return find;
}

function flagsOf({ dataDir }: McpOptions): string {
  const folder = sharedDataDir(dataDir);
  return folder === sharedDataDir("~/.taintline") ? "" : ` ${commandLine(["--data-dir", folder])}`;
}

async function endpointOf(url: URL, headers: Record<string, string>, options: McpOptions): Promise<Endpoint> {
  const [{ Endpoint }, { Credentials }, { SignInFile }] = await Promise.all([
    import("../../integrations/mcp/endpoint.js"),
    import("../../integrations/mcp/oauth/credentials.js"),
    import("../../integrations/mcp/oauth/store.js"),
  ]);
  const command = commandLine(["taintline", "mcp-login", url.origin + url.pathname]) + flagsOf(options);
  return new Endpoint(url, headers, new Credentials(url, new SignInFile(sharedDataDir(options.dataDir), url), command));
}

/** Ends as the server did, so that a client sees no difference. */
async function wrap(setting: Setting, server: Server): Promise<never> {
  for (const signal of SIGNALS) process.on(signal, () => server.stop(signal));
  const { cause, code, signal, isFailure } = await relayStdio(setting, server, process.stdin, process.stdout);
  if (isFailure) complain(cause);
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  if (!signal) process.exit(isFailure ? EXIT.failed : code);
  // Node keeps a few signals for itself, and survives them.
  if (signal !== "SIGUSR1") process.removeAllListeners(signal).kill(process.pid, signal);
  process.exit(128 + constants.signals[signal]);
}

async function listen(setting: Setting, endpoint: Endpoint, port: number): Promise<never> {
  const front = await (await import("../../integrations/mcp/front.js")).startFront(setting, endpoint, port);
  await print(front.url);
  await Promise.race(SIGNALS.map((signal) => once(process, signal)));
  front.close();
  process.exit();
}

export async function mcp(command: readonly string[], options: McpOptions): Promise<void> {
  const url = options.url === undefined ? undefined : httpUrl(options.url, "--url");
  if (!url === (command.length === 0)) throw new InputError("Give either a server's command, after --, or --url");
  if (!url && (options.listen ?? options.header ?? options.headerEnv) !== undefined)
    throw new InputError("--listen, --header and --header-env go with --url");
  const [headers, port] = [headersOf(options), portOf(options.listen)];
  const wrapped = { server: nameOf(options, url ?? command), session: options.session };
  const setting = settingOver(gatewayFinder(options), wrapped, { flags: flagsOf(options), log: complain });
  if (!url) return wrap(setting, new (await import("../../integrations/mcp/child.js")).ChildServer(command));
  const endpoint = await endpointOf(url, headers, options);
  if (port !== undefined) return listen(setting, endpoint, port);
  return wrap(setting, new (await import("../../integrations/mcp/remote-server.js")).RemoteServer(endpoint, setting));
}
