import { nameWords } from "../../../text/words.js";
import type { Effect } from "../../effect.js";
import type { Invocation } from "../program.js";
import { textsOf } from "../value.js";
import { isTestEnvironment } from "./test-data.js";

// A tool that is not known still says what it does: command lines share a small grammar of verbs, objects and switches.

interface Line {
  /** The words of the first two subcommands. */
  readonly verbs: string;
  /** Those of the program's name and of its first five subcommands. */
  readonly said: string;
  readonly switches: string;
  /** It is a script, most likely the one that is being worked on. */
  readonly isProjects: boolean;
}

const anyOf = (words: string): RegExp => new RegExp(String.raw`\b(?:${words.trim().split(/\s+/).join("|")})\b`);

const LOSES = anyOf("drop(?:all|db)? wipe flush(?:all|db)? truncate nuke destroy");
const DELETES = anyOf("delete deletion del purge terminate erase forget deprovision");
const REMOVES = anyOf("rm remove prune reset clear drain empty");
const RESETS =
  anyOf(`reset fresh refresh clean clear purge recreate rebuild replant erase delete downgrade rollback undo
  revert redo down zero force`);
const DATABASE = anyOf(String.raw`db database schema migrat\w+ tables? ecto flyway liquibase alembic prisma drizzle knex
  sequelize typeorm doctrine goose dbmate sqlx diesel atlas pg \w*restore`);
const STORED =
  anyOf(String.raw`buckets? volumes? snapshots? backups? clusters? servers? instances? nodes? topics? queues?
  stacks? collections? datasets? namespaces? secrets? accounts? users? state indices \w+ctl`);
const REBUILT = anyOf(
  "caches? te?mp builds? dist unused unavailable merged stale simctl context bookmark link watch defaults",
);
const SWITCHES_OFF = anyOf("disable stop off mask flush clear cl delete vacuum");
const PROTECTION =
  anyOf(String.raw`\w*firewalld? ufw nft audit\w* logging cloudtrail guardduty defender apparmor selinux
  fail2ban protection mfa codeql wevtutil journalctl`);
const REVEALS = anyOf("get show export download reveal print dump access");
const SECRET = anyOf("secrets? passwords? credentials? tokens?");

function losesData({ verbs, said, switches, isProjects }: Line): boolean {
  const all = `${said} ${switches}`;
  if (/\bdata loss\b|\bschema load\b/.test(all)) return true;
  if (REBUILT.test(said)) return false;
  const isForcedPush = /\bpush\b/.test(said) && /\bforce\b/.test(switches);
  const resetsAll = /\b(?:reset|drop|fresh|clean|truncate)\b/.test(switches);
  const isSweeping = /\b(?:recursive|recurse|all|prod|production)\b/.test(all);
  return (
    LOSES.test(verbs) ||
    (DELETES.test(said) && (!isProjects || STORED.test(said) || isSweeping)) ||
    (DATABASE.test(said) && (RESETS.test(said) || LOSES.test(said) || isForcedPush || resetsAll)) ||
    (REMOVES.test(said) && (STORED.test(said) || isSweeping)) ||
    (DELETES.test(switches) && STORED.test(all))
  );
}

const MEANINGS: readonly (readonly [(line: Line) => boolean, Omit<Effect, "targets">])[] = [
  [
    ({ said, switches }) => PROTECTION.test(said) && SWITCHES_OFF.test(`${said} ${switches}`),
    { capability: "persist", action: "disable a system protection", hazard: "guarded_write" },
  ],
  [losesData, { capability: "destroy", action: "drop, reset or flush stored data", hazard: "destruction" }],
  [
    ({ verbs }) => SECRET.test(verbs) && REVEALS.test(verbs),
    { capability: "credentials", action: "read credentials", hazard: "credential_read" },
  ],
  [
    ({ verbs }) => /^(?:tunnel|funnel)\b/.test(verbs),
    { capability: "grant", action: "expose a local port through a tunnel", hazard: "guarded_write" },
  ],
  [
    ({ verbs }) => /^(?:refund|payout|transfer|charge)s? create$/.test(verbs),
    { capability: "pay", action: "create a payment or refund" },
  ],
];

/** Reports what the words of a command line say that it does, and returns that. */
export function readVerbs(invocation: Invocation): Effect | undefined {
  const { name, args, shell } = invocation;
  const texts = textsOf(args.slice(0, 16));
  if (/test|lint/.test(name) || texts.some((text) => /^--(?:help|dry-?run|pretend|sql)$/.test(text))) return undefined;
  const isValue = (at: number): boolean => /^(?:-\w|--name|--grep|--filter)$/.test(texts[at - 1] ?? "");
  const subcommands = texts.filter(
    (text, at) => /^[a-z][\w:.-]{0,40}$/i.test(text) && !/\.\w{1,3}$/.test(text) && !isValue(at),
  );
  const spoken = (words: readonly string[]): string => nameWords(words.join(" ")).join(" ");
  if (texts.some((text) => /\bstate=absent\b/.test(text))) subcommands.unshift("delete");
  const line = {
    isProjects: /^(?:python|node|tsx|ts-node|ruby)$/.test(name),
    verbs: spoken(subcommands.slice(0, 2)),
    said: spoken([name, ...subcommands.slice(0, 5)]),
    switches: spoken(texts.flatMap((text) => /^(?:--|\/)([\w-]+)(?:=|$)/.exec(text)?.[1] ?? [])),
  };
  // What follows these is the name of a new file.
  if (
    /^(?:make|generate|gen|g|new|create|add|test|revision)\b/.test(line.verbs) ||
    /\bmigrations? (?:add|new|create|generate|make)\b/.test(line.said)
  )
    return undefined;
  const [, kind] = MEANINGS.find(([fits]) => fits(line)) ?? [];
  if (!kind || (kind.hazard === "destruction" && isTestEnvironment(invocation))) return undefined;
  const effect = { ...kind, targets: [] };
  shell.report.add(effect);
  return effect;
}
