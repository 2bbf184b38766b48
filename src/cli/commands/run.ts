import { once } from "node:events";
import { constants } from "node:os";
import spawn from "cross-spawn";
import { withoutOwnSecrets } from "../../core/environment.js";
import { InputError } from "../../core/errors.js";
import { judgeFields, PROFILES } from "../../core/key-policy.js";
import type { Agent } from "../../integrations/hooks/agents.js";
import type { Run } from "../../server/run.js";
import { thisMachine } from "../../setup/clients.js";
import { agentIn, bypassOf, geminiVariables } from "../../setup/run/agents.js";
import { baseUrls, openBaseUrl, planBaseUrls, proxyExceptions, type Upstreams } from "../../setup/run/base-urls.js";
import { planCodex } from "../../setup/run/codex.js";
import { startRelay } from "../../setup/run/relay.js";
import { announcementsIn, sharedDataDir } from "../../setup/shared/announcement.js";
import { type LocalOptions, localGateway } from "../../setup/shared/find.js";
import { causeOf } from "../input/read.js";
import { complain, tell } from "../terminal.js";

const SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"] as const;
/** As a shell has them. */
const NOT_STARTED = { missing: 127, other: 126 };
const SIGNALLED = 128;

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

function warn(headline: string, cause: string, agent: Agent | undefined): void {
  const fix = agent
    ? `Cover it by hooks instead: taintline install ${agent}`
    : "To see what is covered: taintline doctor";
  const rule = "!".repeat(72);
  for (const line of [rule, `taintline: WARNING: ${headline}`, cause, fix, rule]) tell(line);
}

export async function run(command: readonly string[], options: RunOptions): Promise<void> {
  const profile = PROFILES.find((name) => name === options.profile?.toLowerCase());
  if (options.profile !== undefined && !profile) throw new InputError(`--profile: expected ${PROFILES.join(", ")}`);
  const judge = judgeOf(options);
  const plan = planBaseUrls(options, process.env);
  const machine = thisMachine();
  const { agent, at = 0 } = agentIn(command) ?? {};
  const codex = agent === "codex" ? planCodex(command.slice(at + 1), options, machine) : undefined;
  const bypass = agent === "codex" && !codex ? "Codex's provider has no base URL to change" : bypassOf(agent, machine);
  if (bypass) warn("model traffic will go AROUND the gateway.", `${bypass}.`, agent);

  const gateway = await localGateway(options);
  if (judge?.use !== "off" && process.stderr.isTTY)
    tell("Taintline may ask the agent's own model about calls. That spends your tokens, and --judge off ends it.");
  const relay = await startRelay(gateway);
  const dataDir = sharedDataDir(options.dataDir);
  const gateways = announcementsIn(dataDir).map(({ url }) => url);
  // The program's own hooks and wrappers find the same gateway by the data folder.
  const shared = options.dataDir === undefined ? {} : { TAINTLINE_DATA_DIR: dataDir };
  const own = { ...shared, ...proxyExceptions(process.env), ...baseUrls(plan, relay, { profile, judge }, gateways) };
  const words = codex
    ? [...command.slice(0, at + 1), ...codex.argumentsFor(openBaseUrl(codex.base, relay, { profile, judge }, gateways))]
    : command;
  const code = await exitCodeOf(words, { ...withoutOwnSecrets(process.env), ...geminiVariables(machine), ...own });
  // Inside another run, the traffic arrives at that one.
  const isInner = Object.values(process.env).some((value) => value?.includes("/taintline_")) && !profile && !judge;
  if (!relay.wasUsed() && !isInner && !Object.values(NOT_STARTED).includes(code)) {
    const cause = "If it used a model, it took the address from settings of its own, and that traffic was not checked.";
    warn(`no model request from ${command[at]} arrived at the gateway.`, cause, agent);
  }
  process.exitCode = code;
  relay.close();
  gateway.detach();
}
