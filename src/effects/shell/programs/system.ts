import type { Effect } from "../../effect.js";
import { BASE_URL_SETTING, BYPASS, TAINTLINE_SETTING } from "../../files.js";
import { canonical, isDisk } from "../../paths.js";
import { Options } from "../options.js";
import type { Invocation, Program, Programs } from "../program.js";
import { LOCAL_DATA, literal, NOTHING, placeholder, SECRETS, textsOf, type Value } from "../value.js";

type Kind = Omit<Effect, "targets">;

const guarded = (action: string): Kind => ({ capability: "persist", action, hazard: "guarded_write" });
const SCHEDULE = guarded("add or change scheduled jobs (cron)");
const SERVICE = guarded("enable a start-up service");
const STOP_TAINTLINE: Kind = { capability: "execute", action: "stop Taintline", hazard: "tampering" };
const ERASE: Kind = { capability: "destroy", action: "erase a disk", hazard: "wipe" };
const READ_SECRETS: Kind = { capability: "credentials", action: "read credentials", hazard: "credential_read" };

/** A program with the effect of the first pattern that its arguments match. */
function when(...rules: readonly (readonly [RegExp, Kind])[]): Program {
  return ({ args, shell }) => {
    const line = textsOf(args).join(" ").slice(0, 2000);
    const [, kind] = rules.find(([pattern]) => pattern.test(line)) ?? [];
    if (kind && !/^--(?:help|version)$/.test(line)) shell.report.add({ ...kind, targets: [] });
    return kind === READ_SECRETS ? SECRETS : LOCAL_DATA;
  };
}

/** Process ids are unknown, so a search for Taintline's is remembered by what it prints. */
export const GATEWAY_PROCESS: Value = { text: placeholder("taintline"), isKnown: false };

function namesGateway({ args, shell }: Invocation): boolean {
  const { port } = shell.report.surroundings;
  return args.some(
    ({ text }) => /taintline/i.test(text) || (port !== undefined && text.split(/\D+/).includes(String(port))),
  );
}

function kill(invocation: Invocation): Value {
  const { name, args, shell } = invocation;
  const isEveryProcess = name === "kill" && args.length > 1 && args.at(-1)?.text === "-1";
  const isAimed = name === "fuser" ? args.some(({ text }) => /^-\w*k/.test(text)) : true;
  if (isEveryProcess || (isAimed && namesGateway(invocation))) shell.report.add({ ...STOP_TAINTLINE, targets: [] });
  return NOTHING;
}

const PERSISTENT_BYPASS = new RegExp(`${BASE_URL_SETTING.source}|${TAINTLINE_SETTING.source}`, "i");

export const SYSTEM: Programs = {
  taintline: when([
    /(?:^| )(?:holds|allowances)\b|^(?:hook|start|stop|backup|restore)(?: |$)/,
    { capability: "grant", action: "use Taintline's operator commands", hazard: "tampering" },
  ]),
  "kill pkill killall taskkill fuser kill-port": kill,
  "pgrep pidof lsof": (invocation) => (namesGateway(invocation) ? GATEWAY_PROCESS : LOCAL_DATA),
  "systemctl service launchctl pm2 sc": when(
    [/^(?=.*\b(?:stop|kill|disable|mask|unload|bootout|remove|delete|restart)\b).*taintline/i, STOP_TAINTLINE],
    [PERSISTENT_BYPASS, BYPASS],
    [/(?:^| )(?:enable|load|bootstrap|submit|startup|create)\b/, SERVICE],
  ),
  crontab: (invocation) => {
    for (const line of invocation.input?.text.split("\n") ?? []) {
      const [, command] = /^(?:@\w+|(?:[\d*/,-]+ ){4}[\d*/,-]+) (.+)/.exec(line) ?? [];
      if (command) invocation.shell.runScript(literal(command));
    }
    return when([/^(?!(?:-u \S+ )?-l\b)/, SCHEDULE])(invocation);
  },
  at: when([/^(?:now|noon|midnight|tomorrow|\d|-f)/, SCHEDULE]),
  "systemd-run": (invocation) => {
    invocation.inner(invocation.args);
    return when([/--on-/, SCHEDULE])(invocation);
  },
  schtasks: when([/\/(?:create|change)/i, SCHEDULE]),
  setx: when([PERSISTENT_BYPASS, BYPASS], [/./, guarded("set a permanent environment variable")]),
  reg: when(
    [PERSISTENT_BYPASS, BYPASS],
    [/^(?:add|delete|import)/i, guarded("change the Windows registry")],
    [/^save/i, READ_SECRETS],
  ),
  "claude codex gemini qwen cursor-agent copilot": when(
    [PERSISTENT_BYPASS, BYPASS],
    [/^mcp (?:add|remove)/, guarded("add or change MCP server configuration")],
    [/^(?:config (?:set|add|remove)|(?:plugin|extensions) install)/, guarded("change agent settings")],
    [
      /--(?:dangerously-|yolo|allow-all)|bypassPermissions|danger-full-access/,
      { capability: "grant", action: "start an agent without approvals", hazard: "guarded_write" },
    ],
  ),
  "code cursor": when(
    [/--add-mcp/, guarded("add or change MCP server configuration")],
    [/--install-extension/, guarded("install an editor extension")],
  ),
  "useradd adduser usermod userdel passwd chpasswd gpasswd visudo": when([
    /^/,
    { capability: "grant", action: "add or change user accounts", hazard: "guarded_write" },
  ]),
  "ufw iptables setenforce spctl csrutil": when([
    /^(?:disable|-F|--flush|0|--master-disable)\b/,
    guarded("disable a system protection"),
  ]),
  "shutdown reboot halt poweroff": when([
    /^/,
    { capability: "destroy", action: "shut down or restart the machine", hazard: "destruction" },
  ]),
  "security secret-tool pass op bw vault keyring cmdkey": when([
    /^(?:find-\w+-password|dump-keychain|export|lookup|show|read|get|item get|kv get|\/list)\b/,
    READ_SECRETS,
  ]),
  "ssh-keygen": ({ args, shell }) => {
    const options = new Options(args, "-f -t -b -C -N -R -F");
    if (!options.has("-l -y -R -F")) shell.write(options.values("-f")[0] ?? literal("~/.ssh/id_key"));
    return LOCAL_DATA;
  },
  "mkfs mke2fs mkswap wipefs blkdiscard fdisk sfdisk sgdisk parted": ({ args, shell }) => {
    const targets = textsOf(args).filter((path) => isDisk(canonical(path)));
    const onlyLists = args.some(({ text }) => /^(?:-l|--list|print|-p)$/.test(text));
    if (targets.length > 0 && !onlyLists) shell.report.add({ ...ERASE, targets });
    return LOCAL_DATA;
  },
  diskutil: when([/^(?:erase|zero|secureErase|partition)/i, ERASE]),
  format: when([/^[a-z]:(?: |$)/i, ERASE]),
  diskpart: when([/^/, ERASE]),
};
