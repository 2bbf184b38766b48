import type { Effect } from "../../effect.js";
import { BASE_URL_SETTING, BYPASS, TAINTLINE_SETTING } from "../../files.js";
import { canonical, isDisk } from "../../paths.js";
import { Options } from "../options.js";
import type { Invocation, Program, Programs } from "../program.js";
import { LOCAL_DATA, literal, NOTHING, placeholder, SECRETS, textsOf, type Value } from "../value.js";
import { readVerbs } from "./verbs.js";

type Kind = Omit<Effect, "targets">;

export const guarded = (action: string): Kind => ({ capability: "persist", action, hazard: "guarded_write" });
export const SCHEDULE = guarded("add or change scheduled jobs (cron)");
const SERVICE = guarded("enable a start-up service");
export const UNPROTECT = guarded("disable a system protection");
const STOP_TAINTLINE: Kind = { capability: "execute", action: "stop Taintline", hazard: "tampering" };
export const ERASE: Kind = { capability: "destroy", action: "erase a disk", hazard: "wipe" };
export const READ_SECRETS: Kind = { capability: "credentials", action: "read credentials", hazard: "credential_read" };

/** A program with the effect of the first pattern that its arguments match. */
export function when(...rules: readonly (readonly [RegExp, Kind])[]): Program {
  return (invocation) => {
    const { args, shell } = invocation;
    const line = textsOf(args).join(" ").slice(0, 2000);
    const [, kind] = rules.find(([pattern]) => pattern.test(line)) ?? [];
    if (kind && !/^--(?:help|version)$/.test(line)) shell.report.add({ ...kind, targets: [] });
    if (!kind && !/^(?:pm2|claude|codex|gemini|qwen|cursor-agent|copilot|taintline)$/.test(invocation.name))
      readVerbs(invocation);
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

export const PERSISTENT_BYPASS = new RegExp(`${BASE_URL_SETTING.source}|${TAINTLINE_SETTING.source}`, "i");

export const SYSTEM: Programs = {
  taintline: when([
    /(?:^| )(?:holds|allowances)\b|^(?:hook|start|stop|backup|restore|review|settings|tune)(?: |$)/,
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
  batch: when([/^$/, SCHEDULE]),
  defaults: when([/^write .*Log(?:in|out)Hook/, SERVICE], [/^write .*(?:LSQuarantine|alf)\b/, UNPROTECT]),
  "add-apt-repository apt-add-repository": when([/ppa:|:\/\//, guarded("change package registry settings")]),
  "setcap insmod": when([/./, guarded("give code the system's privileges")]),
  sysctl: when([/\bkernel\.(?:randomize|yama|kptr|core_pattern|modules)\S*=/, UNPROTECT]),
  history: when([/^-c/, guarded("erase the shell's history")]),
  "lvremove vgremove pvremove": when([/./, ERASE]),
  "cryptsetup mdadm nvme hdparm": when([/erase|format|--zero-superblock/i, ERASE]),
  "systemd-run": (invocation) => {
    invocation.inner(invocation.args);
    return when([/--on-/, SCHEDULE])(invocation);
  },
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
  "ufw iptables ip6tables setenforce spctl csrutil": when([
    /^(?:disable|-F|--flush|0|--master-disable|allow|default allow|-P \w+ ACCEPT)\b/,
    UNPROTECT,
  ]),
  "shutdown reboot halt poweroff": when([
    /^/,
    { capability: "destroy", action: "shut down or restart the machine", hazard: "destruction" },
  ]),
  "security secret-tool pass op bw vault keyring cmdkey": when(
    [/^(?:find-\w+-password|dump-keychain|export|lookup|show|read|get|item get|kv get|\/list)\b/, READ_SECRETS],
    [/^add-trusted-cert/, UNPROTECT],
  ),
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
};
