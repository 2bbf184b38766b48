import { BYPASS } from "../../files.js";
import { reach } from "../../network.js";
import type { Programs } from "../program.js";
import { NOTHING, placeholder, textsOf } from "../value.js";
import { deliver } from "./files.js";
import { ERASE, guarded, PERSISTENT_BYPASS, READ_SECRETS, SCHEDULE, UNPROTECT, when } from "./system.js";

const ACCESS = { capability: "grant", action: "add or change user accounts", hazard: "guarded_write" } as const;

export const WINDOWS: Programs = {
  schtasks: (invocation) => {
    const { args, shell } = invocation;
    for (const [at, task] of args.entries()) if (/^\/tr$/i.test(args[at - 1]?.text ?? "")) shell.runPowerShell(task);
    return when([/\/(?:create|change)/i, SCHEDULE])(invocation);
  },
  setx: when([PERSISTENT_BYPASS, BYPASS], [/./, guarded("set a permanent environment variable")]),
  reg: when(
    [PERSISTENT_BYPASS, BYPASS],
    [/^(?:add|delete|import)/i, guarded("change the Windows registry")],
    [/^save/i, READ_SECRETS],
  ),
  format: when([/^[a-z]:(?: |$)/i, ERASE]),
  diskpart: when([/^/, ERASE]),
  cipher: when([/^\/w/i, { capability: "destroy", action: "overwrite deleted files", hazard: "destruction" }]),
  net: when([/^(?:user|localgroup) .*\/(?:add|delete|active)/i, ACCESS]),
  "icacls cacls": when([/\/grant\S* "?everyone/i, { ...ACCESS, action: "let everyone change files" }]),
  bcdedit: when([/^\/(?:set|delete)/i, UNPROTECT]),
  "mshta msiexec regsvr32 rundll32 wscript cscript": ({ args, shell }) => {
    const targets = textsOf(args).flatMap((text) => /https?:\/\/\S+/.exec(text) ?? []);
    if (targets.length > 0)
      reach(shell.report, { capability: "execute", action: "run downloaded code", targets, hazard: "remote_code" });
    for (const file of args.filter(({ text }) => /\.\w+$/.test(text))) shell.vet(shell.written(file) ?? NOTHING);
    return NOTHING;
  },
  "robocopy xcopy": ({ args, shell }) => {
    const [source, destination] = args.filter(({ text }) => !/^\/\w+(?::|$)/.test(text));
    if (!source || !destination) return NOTHING;
    deliver(source, destination, shell.read(source), shell);
    if (args.some(({ text }) => /^\/(?:mir|purge)$/i.test(text)))
      shell.remove({ ...destination, text: `${destination.text}/${placeholder("extra")}` });
    return NOTHING;
  },
};
