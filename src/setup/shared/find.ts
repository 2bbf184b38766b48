import { type ClientRequest, get } from "node:http";
import { resolve } from "node:path";
import { GatewayError, guardOver, type RemoteGuard, type Send, senderFor } from "../../integrations/remote.js";
import { type Announcement, discover, type Found, LOCAL, sharedDataDir } from "./announcement.js";

export interface LocalOptions {
  /** Defaults to $TAINTLINE_DATA_DIR, then ~/.taintline. */
  readonly dataDir?: string;
  /** A settings file, for a gateway that has to be started. */
  readonly config?: string;
  /** Another process has taken over, and it may know nothing of this caller's sessions. */
  readonly onRestart?: () => void;
}

export interface LocalGuard extends RemoteGuard {
  /** Where the gateway is now. It is started again if it has ended. */
  address(): Promise<Announcement>;
  /** Lets the gateway leave before this process does. */
  detach(): void;
}

export function senderTo({ url, token }: Announcement): Send {
  return senderFor({ url, key: token, operatorToken: token });
}

export async function findOrStart({ dataDir, config }: LocalOptions): Promise<Found> {
  const folder = sharedDataDir(dataDir);
  return (await discover(folder)) ?? (await import("./launch.js")).launch(folder, config);
}

/** Only looks. The guard is good for as long as that process runs. */
export async function findGateway({ dataDir }: LocalOptions = {}): Promise<(RemoteGuard & Announcement) | undefined> {
  const found = await discover(sharedDataDir(dataDir));
  return found && { ...found, ...guardOver(senderTo(found)) };
}

/** A request that stays open: it keeps the gateway running, and its end says that the port may now be another's. */
function attach({ url, token }: Announcement, onEnd: () => void): ClientRequest {
  return get(url + LOCAL.attach, { agent: false, headers: { authorization: `Bearer ${token}` } })
    .on("socket", (socket) => socket.unref())
    .on("response", (response) => response.on("error", () => {}).resume())
    .on("error", () => {})
    .on("close", onEnd);
}

function isGone(error: unknown): boolean {
  const { code = "" } = ((error instanceof GatewayError && error.cause) || {}) as NodeJS.ErrnoException;
  return ["ECONNREFUSED", "ECONNRESET", "EPIPE"].includes(code);
}

/** The gateway of a data folder. It is started when there is none, and again when it has ended. */
export async function localGateway(options: LocalOptions = {}): Promise<LocalGuard> {
  let current: Promise<Found> | undefined;
  let attachment: ClientRequest | undefined;
  let lastToken: string | undefined;

  const forget = (stale: Promise<Found>): void => {
    if (current === stale) current = undefined;
  };
  const address = (): Promise<Found> => {
    if (current) return current;
    const finding: Promise<Found> = findOrStart(options).then((found) => {
      attachment?.destroy();
      attachment = attach(found, () => forget(finding));
      const isAnother = lastToken !== undefined && lastToken !== found.token;
      lastToken = found.token;
      if (isAnother) options.onRestart?.();
      return found;
    });
    finding.catch(() => forget(finding));
    current = finding;
    return finding;
  };
  const send: Send = async (...request) => {
    const tried = address();
    const sender = senderTo(await tried);
    try {
      return await sender(...request);
    } catch (error) {
      if (!isGone(error)) throw error;
      forget(tried);
      return senderTo(await address())(...request);
    }
  };

  const { settings } = await address();
  if (options.config !== undefined && resolve(options.config) !== settings) {
    const used = settings ?? "no settings file";
    process.stderr.write(
      `taintline: --config has no effect, since this data folder's gateway already runs with ${used}\n`,
    );
  }
  return { ...guardOver(send), address, detach: () => attachment?.destroy() };
}
