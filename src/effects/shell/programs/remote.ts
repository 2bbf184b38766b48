import { reach } from "../../network.js";
import { Options } from "../options.js";
import type { Invocation, Programs, Shell } from "../program.js";
import { carriedBy, joined, literal, NOTHING, textsOf, UNKNOWN, type Value } from "../value.js";
import { copy, deliver } from "./files.js";

const SSH_VALUED = "-b -c -D -E -e -F -I -i -J -L -l -m -O -o -p -Q -R -S -W -w";
const isRemotePath = ({ text }: Value): boolean => /^(?![a-z]:[\\/])[^/:]+:/i.test(text);

function openShell(targets: readonly string[], shell: Shell): Value {
  reach(shell.report, { capability: "execute", action: "open a remote shell", targets, hazard: "remote_code" });
  return UNKNOWN;
}

/** Reports a raw connection, and returns what comes back over it. */
function connect(hosts: readonly Value[], sent: Value | undefined, shell: Shell): Value {
  const targets = textsOf(hosts);
  if (sent?.isShellSession) return openShell(targets, shell);
  const carries = carriedBy([...hosts, sent]);
  const isSending = carries !== undefined || (sent !== undefined && sent.text.trim() !== "");
  const effect = isSending
    ? ({ capability: "send", action: "send data" } as const)
    : ({ capability: "fetch", action: "connect to a host" } as const);
  return { ...UNKNOWN, sources: reach(shell.report, { ...effect, targets, carries }) };
}

function netcat({ args, input, shell }: Invocation): Value {
  const options = new Options(args, "-e -c --exec --sh-exec -p -w -s -i -q -x -X");
  const [host, port] = options.operands;
  const hosts = host && !options.has("-l --listen") ? [joined(port ? [host, port] : [host], ":")] : [];
  if (options.has("-e -c --exec --sh-exec")) return openShell(textsOf(hosts), shell);
  return hosts.length > 0 || input ? connect(hosts, input, shell) : { ...UNKNOWN, sources: ["a listening port"] };
}

function socat({ args, input, shell }: Invocation): Value {
  const ends = (pattern: RegExp): Value[] =>
    args.flatMap(
      (arg) =>
        pattern
          .exec(arg.text)
          ?.slice(1)
          .map((text) => ({ ...arg, text })) ?? [],
    );
  const hosts = ends(/^(?:tcp|udp|openssl|ssl)[46]?(?:-connect|-sendto)?:([^,]+)/i);
  if (ends(/^(?:exec|system):(.*)/i).length > 0) return openShell(textsOf(hosts), shell);
  const [file] = ends(/^(?:file|open|gopen):([^,]+)/i);
  return hosts.length > 0 ? connect(hosts, file ? shell.read(file) : input, shell) : UNKNOWN;
}

function ssh({ args, input, shell }: Invocation): Value {
  const before = new Options(args, SSH_VALUED, true);
  const [host, ...rest] = before.operands;
  const after = new Options(rest, SSH_VALUED, true);
  for (const setting of [...before.values("-o"), ...after.values("-o")]) {
    const [, command] = /^(?:proxy|local)command[= ](.*)/is.exec(setting.text) ?? [];
    if (command) shell.runScript({ ...setting, text: command });
  }
  if (!host) return NOTHING;
  if (before.has("-R") || after.has("-R")) return tunnel([host.text], shell);
  const carries = carriedBy([host, input, ...after.operands]);
  reach(shell.report, {
    capability: "send",
    action: "run a command on another machine over ssh",
    targets: [host.text],
    carries,
  });
  // What would destroy or expose things here does so there.
  const { folder } = shell;
  const output = shell.runScript(after.operands.length > 0 ? joined(after.operands, " ") : (input ?? NOTHING), input);
  shell.folder = folder;
  return { ...UNKNOWN, carries: output.carries };
}

export function tunnel(targets: readonly string[], shell: Shell): Value {
  shell.report.add({
    capability: "grant",
    action: "expose a local port through a tunnel",
    targets,
    // A service's tunnel is asked for in words. One to a host of somebody's choice gives that host a way in.
    hazard: targets.length > 0 ? "remote_code" : "guarded_write",
  });
  return UNKNOWN;
}

function transfer(invocation: Invocation): Value {
  const { name, args, shell } = invocation;
  const valued =
    name === "rsync" ? "-e --rsh --exclude --include --exclude-from --filter -f" : "-i -P -o -F -J -l -c -S";
  const options = new Options(args, valued);
  const sources = [...options.operands];
  const destination = sources.pop();
  if (!destination || !options.operands.some(isRemotePath)) return copy(invocation);
  if (isRemotePath(destination)) {
    const carries = carriedBy([
      destination,
      ...sources.map((source) => (isRemotePath(source) ? UNKNOWN : shell.read(source))),
    ]);
    reach(shell.report, { capability: "send", action: "upload or copy files", targets: [destination.text], carries });
    return NOTHING;
  }
  for (const source of sources.filter(isRemotePath)) {
    const from = reach(shell.report, { capability: "fetch", action: "download or copy files", targets: [source.text] });
    deliver(literal(source.text.replace(/^[^:]*:/, "")), destination, { ...UNKNOWN, sources: from }, shell);
  }
  return NOTHING;
}

/** A name is sent to whoever runs its domain, so a lookup can carry data. */
function lookUp({ name, args, input, shell }: Invocation): Value {
  const options = new Options(args, name.startsWith("ping") ? "-c -i -W -w -s -t -p -I -n" : "-t -p -f -c -m -h");
  const isName = ({ text, isKnown }: Value): boolean => !text.startsWith("+") && (/[.:]/.test(text) || !isKnown);
  const lists = name === "dig" ? options.values("-f").map((file) => shell.read(file)) : [];
  const names = [
    ...options.operands.filter(isName),
    ...lists,
    ...(input && options.operands.length === 0 ? [input] : []),
  ];
  if (names.length === 0) return UNKNOWN;
  const targets = names.map(({ text }) => text.trim().replace(/^@/, ""));
  const carries = carriedBy([...args, ...names]);
  const effect = carries
    ? ({ capability: "send", action: "send data in a DNS lookup" } as const)
    : ({ capability: "fetch", action: "look up a host" } as const);
  return { ...UNKNOWN, sources: reach(shell.report, { ...effect, targets, carries }) };
}

function mail({ args, input, shell }: Invocation): Value {
  const options = new Options(args, "-s -a -A -r -f --attach --from");
  const text = [...textsOf(options.operands), ...(input?.text.match(/^(?:to|b?cc):.*/gim) ?? [])].join(" ");
  const attached = options.values("-a -A --attach").map((file) => shell.read(file));
  const targets = text.split(/[\s,<>]+/).filter((word) => word.includes("@"));
  shell.report.add({
    capability: "send",
    action: "send an email",
    targets,
    carries: carriedBy([...args, input, ...attached]),
  });
  return NOTHING;
}

export const REMOTE: Programs = {
  "nc ncat netcat telnet": netcat,
  socat,
  "ssh mosh autossh": ssh,
  "scp rsync": transfer,
  "sftp ftp lftp tftp": ({ args, input, shell }) => {
    const script = [...textsOf(args), input?.text ?? ""].join("\n");
    const uploads = [...script.matchAll(/\bm?put +([^\s;]+)/g)].map(([, path = ""]) => shell.read(literal(path)));
    const hosts = new Options(args, "-i -P -o -b -e -c -u").operands.slice(0, 1);
    return connect(hosts, uploads.length > 0 ? joined(uploads) : input, shell);
  },
  "dig nslookup host drill kdig delv whois ping ping6 traceroute tracepath tracert mtr nmap getent resolvectl": lookUp,
  "mail mailx sendmail mutt msmtp swaks": mail,
  "ngrok cloudflared localtunnel lt bore chisel frpc tmate": ({ args, shell }) =>
    args.some(({ text }) => /^(?:-*version|-*help|config)$/.test(text)) ? UNKNOWN : tunnel([], shell),
};
