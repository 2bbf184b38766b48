import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../../core/errors.js";
import { announcementsIn, isGenuine, isRunning, LOCAL, sharedDataDir } from "../../setup/shared/announcement.js";
import { findGateway, type LocalOptions, localGateway, senderTo } from "../../setup/shared/find.js";
import { print, printJson } from "../terminal.js";

/** Longer than a gateway gives its open requests. */
const STOP_TIMEOUT_MS = 15_000;

export async function start(
  options: LocalOptions & { readonly json?: boolean; readonly judge?: string },
): Promise<void> {
  if (options.judge !== undefined) {
    if (await findGateway(options))
      throw new InputError(
        "--judge cannot change this data folder's gateway while it runs. End it with taintline stop",
      );
    // The gateway inherits it.
    process.env.TAINTLINE_JUDGE_USE = options.judge;
  }
  const { url, token, pid, onDemand } = await (await localGateway(options)).address();
  await (options.json ? printJson({ url, token, pid, onDemand }) : print(`Taintline is listening on ${url}`));
}

export async function stop(options: LocalOptions): Promise<void> {
  const dataDir = sharedDataDir(options.dataDir);
  let stopped = 0;
  for (const found of announcementsIn(dataDir)) {
    if (!(await isGenuine(found))) {
      if (isRunning(found.pid) && stopped === 0)
        await print(`No gateway answers at ${found.url} (process ${found.pid})`);
      continue;
    }
    await senderTo(found)("POST", LOCAL.stop);
    for (const until = Date.now() + STOP_TIMEOUT_MS; isRunning(found.pid); await sleep(50)) {
      if (Date.now() > until)
        throw new InputError(`The gateway at ${found.url} (process ${found.pid}) is still ending`);
    }
    await print(`Stopped the gateway at ${found.url}`);
    stopped++;
  }
  if (stopped === 0) await print(`No gateway is running in ${dataDir}`);
}
