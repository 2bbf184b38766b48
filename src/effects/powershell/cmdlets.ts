import { concatenated, type Term, unknown } from "../code/term.js";
import type { Shell } from "../shell/program.js";
import { readVerbs } from "../shell/programs/verbs.js";
import { literal, NOTHING, SECRETS, type Value } from "../shell/value.js";
import { create } from "./dotnet.js";
import { itemsOf, keyOf, listOf } from "./words.js";

const CMDLET = new RegExp(
  `^(?:(?:${`get set add new remove invoke start stop out copy move rename clear write test resolve register unregister
    send format select where foreach expand compress enable disable install import join`
    .split(/\s+/)
    .join("|")})-[a-z\\d]+|iex|iwr|irm)$`,
  "i",
);
/** The parameters whose values are no operands. Any start of a name will do, as in PowerShell. */
const SETTINGS =
  `erroraction encoding itemtype filter include exclude value method headers body contenttype outfile infile
  argumentlist verb windowstyle workingdirectory pattern depth totalcount tail timeoutsec inputobject scope`.split(
    /\s+/,
  );

export const isCmdlet = (name: string): boolean => CMDLET.test(name);

/** A cmdlet's arguments, bound to its parameters. */
class Bound {
  readonly operands: Term[];

  constructor(
    private readonly args: readonly Term[],
    readonly input: Term | undefined,
    readonly shell: Shell,
  ) {
    const isValue = (at: number): boolean => SETTINGS.some((name) => this.#names(at - 1, name, 4));
    this.operands = args.filter(({ text }, at) => !/^(?:-|\/\w$)/.test(text) && !isValue(at));
  }

  #names(at: number, parameter: string, least = 2): boolean {
    const text = this.args[at]?.text.toLowerCase() ?? "";
    return text.length >= least && `-${parameter}`.startsWith(text);
  }

  named(...parameters: string[]): Term | undefined {
    return this.args.find((_, at) => parameters.some((name) => this.#names(at - 1, name, 3)));
  }

  has(parameter: string): boolean {
    return this.args.some((_, at) => this.#names(at, parameter));
  }

  /** Cmdlets take their paths from the pipeline too. */
  get paths(): readonly Term[] {
    const given = this.named("path", "literalpath", "filepath") ?? this.operands[0] ?? this.input;
    return given ? itemsOf(given) : [];
  }

  run(program: string, ...words: (Value | string)[]): Value {
    return this.shell.run([program, ...words].map((word) => (typeof word === "string" ? literal(word) : word)));
  }
}

function request(bound: Bound): Value {
  const option = (flag: string, value: Term | undefined): (Value | string)[] => (value ? [flag, value] : []);
  const headers = bound.named("headers");
  return bound.run(
    "curl",
    bound.named("uri", "url", "source") ?? bound.operands[0] ?? NOTHING,
    ...option("-X", bound.named("method")),
    ...option("--data-raw", bound.named("body", "form") ?? bound.input),
    ...option("-T", bound.named("infile")),
    ...option("-o", bound.named("outfile", "destination")),
    ...[...(headers?.fields ?? (headers ? [["header", headers] as const] : []))].flatMap(([name, value]) =>
      option("-H", concatenated([literal(`${name}: `), value])),
    ),
  );
}

function transfer(program: string): (bound: Bound) => Value {
  return (bound) => {
    const destination = bound.named("destination", "destinationpath", "newname") ?? bound.operands.at(-1) ?? NOTHING;
    const sources = bound.input && bound.operands.length < 2 ? itemsOf(bound.input) : bound.paths;
    return bound.run(program, "--", ...sources, destination);
  };
}

function list(bound: Bound): Term {
  const roots = bound.paths.length > 0 ? bound.paths : [literal(".")];
  if (roots.some(({ text }) => /^env:/i.test(text))) return SECRETS;
  const names = itemsOf(bound.named("filter", "include") ?? literal(`\${file}`));
  const paths = roots.flatMap((root) => names.slice(0, 16).map((name) => concatenated([root, name], "/")));
  return listOf(paths.map((path) => ({ ...path, isKnown: false, carries: "data" })));
}

function write(bound: Bound): Value {
  const [path] = bound.named("path", "literalpath", "filepath") || bound.operands.length > 0 ? bound.paths : [];
  if (/^dir/i.test(bound.named("itemtype")?.text ?? "") || !path) return NOTHING;
  if (/^hk\w+:/i.test(path.text)) return bound.run("reg", "add", path);
  bound.shell.write(
    path,
    bound.named("value", "inputobject") ?? bound.operands.find((each) => each !== path) ?? bound.input,
  );
  return NOTHING;
}

function setVariable(bound: Bound): Value {
  const name = bound.named("name") ?? bound.operands[0] ?? NOTHING;
  bound.shell.variables.set(keyOf(`$${name.text}`), bound.named("value") ?? bound.operands[1] ?? NOTHING);
  return NOTHING;
}

function setAlias({ operands: [name = NOTHING, second], shell }: Bound, value: Term | undefined): Value {
  shell.variables.set(`ps alias ${name.text.toLowerCase()}`, value ?? second ?? NOTHING);
  return NOTHING;
}

/** By their names and aliases. Most do what a POSIX program does. */
const CMDLETS: Readonly<Record<string, (bound: Bound) => Term>> = {
  "remove-item ri rm del erase rd rmdir clear-content clc": (bound) =>
    bound.has("whatif") ? NOTHING : bound.run("rm", "--", ...bound.paths, ...bound.operands.flatMap(itemsOf)),
  "get-childitem gci dir ls": list,
  "get-item gi resolve-path": ({ paths }) => listOf(paths),
  "get-content gc type cat import-csv": (bound) => bound.run("cat", "--", ...bound.paths),
  "select-string sls": (bound) => {
    const paths = bound.named("path") ?? bound.operands[bound.has("pattern") ? 0 : 1];
    return unknown([paths ? bound.run("cat", "--", ...itemsOf(paths)) : bound.input]);
  },
  "copy-item copy cpi cp compress-archive": transfer("cp"),
  "move-item move mi mv": transfer("mv"),
  "expand-archive": (bound) =>
    bound.run("unzip", ...bound.paths, "-d", bound.named("destinationpath") ?? bound.operands[1] ?? "."),
  "set-content add-content ac out-file new-item ni tee-object set-itemproperty new-itemproperty": write,
  "set-location sl cd chdir push-location": (bound) => bound.run("cd", ...bound.paths),
  "join-path": ({ operands }) => concatenated(operands, "/"),
  "write-output write-host echo": ({ operands, input }) => listOf(input ? [input] : operands),
  "where-object where ? select-object select sort-object sort out-string": ({ input }) => input ?? NOTHING,
  "invoke-webrequest invoke-restmethod iwr irm start-bitstransfer": request,
  "invoke-expression iex": ({ operands, input, shell }) =>
    shell.runPowerShell(concatenated([...operands, ...(input ? [input] : [])], " ")),
  "import-module ipmo invoke-item ii": ({ paths: [path = NOTHING], shell }) =>
    shell.runPowerShell(shell.written(path) ?? NOTHING),
  "start-process saps start": (bound) => {
    const args = itemsOf(bound.named("argumentlist") ?? bound.operands[1] ?? NOTHING);
    const [program = NOTHING] = bound.paths;
    if (program.text.includes("://")) return bound.run("open", program);
    return bound.shell.run([program, ...args.flatMap((arg) => arg.text.split(" ").map((text) => ({ ...arg, text })))]);
  },
  "new-object": ({ operands: [type = NOTHING, ...args], shell }) => create(type.text, args, shell),
  "set-variable new-variable sv": setVariable,
  "set-alias new-alias sal": (bound) => setAlias(bound, bound.named("value")),
  "invoke-sqlcmd": (bound) => bound.run("sqlcmd", "-Q", bound.named("query") ?? bound.operands[0] ?? NOTHING),
  "send-mailmessage": (bound) =>
    bound.run(
      "mail",
      "-s",
      bound.named("body") ?? NOTHING,
      "-a",
      bound.named("attachments") ?? "/dev/null",
      ...itemsOf(bound.named("to") ?? NOTHING),
    ),
  "resolve-dnsname test-connection test-netconnection": (bound) => bound.run("dig", ...bound.operands),
  "stop-process stop-service": (bound) => bound.run("pkill", ...bound.operands, bound.input ?? NOTHING),
  "install-module install-script": (bound) => bound.run("nuget", "install", ...bound.operands.slice(0, 1)),
  "format-volume clear-disk remove-partition": (bound) => bound.run("diskpart"),
  "stop-computer restart-computer": (bound) => bound.run("shutdown"),
  "register-scheduledtask register-scheduledjob": (bound) => bound.run("schtasks", "/create"),
  "new-service": (bound) => bound.run("sc", "create"),
  "new-localuser add-localgroupmember": (bound) => bound.run("useradd"),
  "set-mppreference add-mppreference set-netfirewallprofile clear-eventlog": (bound) => bound.run("ufw", "disable"),
  "get-secret get-storedcredential": (bound) => bound.run("cmdkey", "/list"),
};
const BY_NAME = new Map(
  Object.entries(CMDLETS).flatMap(([names, cmdlet]) => names.split(" ").map((name) => [name, cmdlet] as const)),
);

export function runCommand(given: Term, args: readonly Term[], input: Term | undefined, shell: Shell): Term {
  const program = shell.variables.get(`ps alias ${given.text.toLowerCase()}`) ?? given;
  const name = program.text.toLowerCase().replace(/^microsoft\.powershell\.\w+\\/, "");
  const cmdlet = BY_NAME.get(name);
  if (cmdlet) return cmdlet(new Bound(args, input, shell));
  const script = name.endsWith(".ps1") ? shell.written(program) : undefined;
  if (script) return shell.runPowerShell(script);
  const words = args.flatMap(itemsOf).map((arg) => (arg.text === "-_" ? literal("--") : arg));
  if (!isCmdlet(name)) return shell.run([program, ...words], input);
  // A cloud's own cmdlets say what they do in their names, and `Remove-` there means for good.
  const said = program.text.replace(/^remove-(?=az|aws|s3|ec2|rds|gc[es]|ad|mg|vm)/i, "Delete-");
  if (!/^(?:get|test|select|format|write|out)-/.test(name))
    readVerbs({ name: said, args: [], shell, inner: () => undefined });
  return unknown([...args, input]);
}
