import { once } from "node:events";
import { constants } from "node:os";
import spawn from "cross-spawn";
import { withoutOwnSecrets } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { judgeFields, PROFILES } from "../../core/key-policy.js";
import type { Run } from "../../server/run.js";
import { baseUrls, planBaseUrls, proxyExceptions, type Upstreams } from "../../setup/run/base-urls.js";
import { startRelay } from "../../setup/run/relay.js";
import { announcementsIn, sharedDataDir } from "../../setup/shared/announcement.js";
import { type LocalOptions, localGateway } from "../../setup/shared/find.js";
import { causeOf } from "../input.js";
import { complain, tell } from "../terminal.js";

const SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"] as const;
/** As a shell has them. */
const NOT_STARTED = { missing: 127, other: 126 };
const SIGNALLED = 128;
const ELSEWHERE = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];

export interface RunOptions extends LocalOptions, Upstreams {
  readonly profile?: string;
  readonly judge?: string;
}

/** The variable counts too, since a gateway that is running already has not seen it. */
function judgeOf({ judge = process.env.TAINTLINE_JUDGE_USE?.trim() || undefined }: RunOptions): Run["judge"] {
  const use = judgeFields.use.options.find((name) => name === judge?.toLowerCase());
  if (judge !== undefined && !use) throw new InputError(`--judge: expected ${judgeFields.use.options.join(", ")}`);
  return use && { use };
}

async function exitCodeOf([program = "", ...args]: readonly string[], env: NodeJS.ProcessEnv): Promise<number> {
  const child = spawn(program, args, { stdio: "inherit", env });
  const isOnTerminal = process.stdin.isTTY || process.stdout.isTTY || process.stderr.isTTY;
  for (const signal of SIGNALS) {
    // A terminal sends these to the child too, and many programs take a second Ctrl-C for "quit now".
    const hasArrived = isOnTerminal && (signal === "SIGINT" || signal === "SIGQUIT");
    process.on(signal, () => hasArrived || child.kill(signal));
  }
  try {
    const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
    return code ?? SIGNALLED + constants.signals[signal];
  } catch (error) {
    complain(`${program}: ${causeOf(error)}`);
    return (error as NodeJS.ErrnoException).code === "ENOENT" ? NOT_STARTED.missing : NOT_STARTED.other;
  }
}

export async function run(command: readonly string[], options: RunOptions): Promise<void> {
  const profile = PROFILES.find((name) => name === options.profile?.toLowerCase());
  if (options.profile !== undefined && !profile) throw new InputError(`--profile: expected ${PROFILES.join(", ")}`);
  const judge = judgeOf(options);
  const plan = planBaseUrls(options, process.env);
  for (const name of ELSEWHERE.filter((each) => /^(?:1|true)$/i.test(process.env[each] ?? "")))
    complain(`${name} is set, so Claude Code's model traffic will go around the gateway`);

  const gateway = await localGateway(options);
  if (judge?.use !== "off" && process.stderr.isTTY)
    tell("Taintline may ask the agent's own model about calls. That spends your tokens, and --judge off ends it.");
  const relay = await startRelay(gateway);
  const dataDir = sharedDataDir(options.dataDir);
  const gateways = announcementsIn(dataDir).map(({ url }) => url);
  // The program's own hooks and wrappers find the same gateway by the data folder.
  const shared = options.dataDir === undefined ? {} : { TAINTLINE_DATA_DIR: dataDir };
  const own = { ...shared, ...proxyExceptions(process.env), ...baseUrls(plan, relay, { profile, judge }, gateways) };
  process.exitCode = await exitCodeOf(command, { ...withoutOwnSecrets(process.env), ...own });
  relay.close();
  gateway.detach();
}
