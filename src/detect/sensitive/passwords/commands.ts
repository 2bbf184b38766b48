import type { Span } from "../../../core/decision.js";
import { canBeSecret, matchAt, valueAt } from "./values.js";

/** Between two arguments, in a shell or in a list of strings. */
const SPACE = String.raw`(?:[ \t]{1,8}|["'],\s{0,32}(?=["']))`;
const ARGUMENT = String.raw`[^\s;|&]{1,256}[ \t]{1,8}`;
const USER = String.raw`["']?[^\s:"']{0,64}`;

/** An option anywhere in a command of one of these programs. Its value starts where `option` ends. */
function option(programs: string, ...options: string[]): RegExp {
  const program = String.raw`(?<![\w-])(?:${programs})(?:\.exe)?(?![\w.-])`;
  // Backwards from the option, so that a second one in the same command is found too.
  return new RegExp(
    String.raw`(?=[-/])(?<=[\s"'])(?=${options.join("|")})(?<=${program}(?:(?!&&| \| |; )[^\n]|,\n){0,400})(?:${options.join("|")})`,
    "g",
  );
}

const PASSWORD_OPTION = "[\\w-]{0,24}?(?:pass(?:word|wd|phrase|in|out)?|pwd?|secret|token|(?:api|access|secret)-?key)";

/** Each match ends where a secret starts. */
const BEFORE_SECRET: readonly RegExp[] = [
  new RegExp(String.raw`(?<![\w-])--?(?!-|no-|ask-|by)${PASSWORD_OPTION}(?:=|${SPACE})(?!["']?-)(?:pass:)?`, "gi"),
  option(String.raw`mysql\w{0,8}|mariadb[\w-]{0,8}|7z[ar]?|(?:un)?rar`, "-p(?![\\s\"',]{2}| )"),
  option(String.raw`sshpass|mongo\w{0,8}|cqlsh|mysql\w{0,8}(?= -u)|xfreerdp|login|security`, `-p${SPACE}`),
  // After a user's name it is a password in most programs, unless it is a port.
  /(?<= )-u \S{1,64} -p (?![\d:.]{1,32}(?: |$)|-)/g,
  /\/user:\S{1,64} (?![/*])/gi,
  /\bjdbc:oracle:\w{1,8}:\w{1,64}\/(?=\S{1,256}@)/g,
  option("sshpass", "-p(?=\\w)"),
  option(String.raw`sqlcmd|bcp|[io]sql|(?:un)?zip|ipmitool|mosquitto_\w{3}|ssh-keygen`, `-P${SPACE}?`),
  option("ssh-keygen", `-N${SPACE}`),
  option("redis-cli|valkey-cli", `-a${SPACE}`),
  option(String.raw`ldap\w{3,8}|security`, `-w${SPACE}`),
  option("openssl", `-k${SPACE}`),
  option("xfreerdp", "/p:"),
  option("curl|https?|xh|lftp", `(?:-[a-zA-Z]{0,4}[uUa]${SPACE}?|--(?:proxy-user|user|auth)(?:=|${SPACE}))${USER}[:,]`),
  option(String.raw`smb\w{3,8}|rpcclient`, `(?:-U${SPACE}?|--user=)${USER}%`),
  /\b(?:sqlplus|expdp|impdp|rman target)(?: -\w{1,8}){0,4} \w{1,64}\//gi,
  new RegExp(String.raw`\bhtpasswd -\w{0,4}b\w{0,4} (?:${ARGUMENT}){1,2}(?=[^\s;|&]{1,256}(?:$|[\n;"]| [|&>]))`, "g"),
  new RegExp(String.raw`\b(?:net user|rabbitmqctl (?:add_user|change_password)) ${ARGUMENT}(?![/*])`, "gi"),
  /\b(?:echo|printf)(?: -[ne])? (?:["']?\w{1,32}:)?(?=[^\n|]{1,256}\| ?(?:sudo )?(?:-\w{0,2}S\b|chpasswd|passwd --stdin|kinit|\w{1,32} (?:registry )?login ))/g,
  /\b(?:sudo -S|chpasswd|-password-stdin)[^\n<]{0,160}<<< ?/g,
  /\bConvertTo-SecureString(?: -(?:AsPlainText|Force|String)){0,3} (?!-)/gi,
  /\b(?:requirepass|masterauth|aws_secret_access_key|aws_session_token) |(?:^|> )AUTH (?:\w{1,64} (?=\S))?/gm,
  /\blogin \S{1,64}\s{1,16}password /g,
  /\bidentified (?:with \w{1,64} )?(?:by (?:password )?|as )(?=["']|\S{1,64}(?:;| default| account))/gi,
  /\b(?:auth ?[=:] ?[([]|(?:login|BasicAuth|DigestAuth|NetworkCredential|PasswordAuthentication)\()["'][^"'\n]{0,128}["'], ?(?=["'])/gi,
  /\bauthorization["']?[ \t]?[:=,][ \t]?["']?(?:[a-z][\w-]{1,24} (?=\S)|(?=\S{8}))/gi,
];

const COOKIES = /\bcookies?["']?[ \t]?[:=][ \t]?["']?|(?<![\w-])(?:--cookie[ =]|-b )["']?/gi;
const COOKIE = /([\w.%$[\]-]{1,128}=)("[^"\s;]{1,4096}"|[^\s;"']{0,4096})(?:; ?)?/y;
const COOKIE_ATTRIBUTE = /^(?:path|domain|expires|max-age|samesite)=/i;
/** Up to the last `@`, since a password may hold one. */
const IN_URL = /:\/\/[^\s:/@]{0,64}:(?!\d{1,5}[/?#])([^\s"'<>]{1,256})@(?=[\w[])/dg;

function* cookieValues(text: string): Generator<Span> {
  for (const { 0: header, index } of text.matchAll(COOKIES)) {
    for (let at = index + header.length, pair = matchAt(COOKIE, text, at); pair; pair = matchAt(COOKIE, text, at)) {
      const [all, name = "", value = ""] = pair;
      const span = [at + name.length, at + name.length + value.length] as const;
      if (!COOKIE_ATTRIBUTE.test(name) && canBeSecret({ span, text: value, isQuoted: false, end: span[1] })) yield span;
      at += all.length;
    }
  }
}

function* urlPasswords(text: string): Generator<Span> {
  for (const { 1: all = "", indices } of text.matchAll(IN_URL)) {
    const [start = 0] = indices?.[1] ?? [];
    // Once a host and its path have been seen, a later `@` is not the password's.
    const host = all.search(/@[^@/?#]{1,256}[/?#]/);
    yield [start, start + (host < 0 ? all.length : host)];
  }
}

/** Secrets that their place in a command, a statement, a header or a URL gives away. */
export function placedSecrets(text: string): Span[] {
  const spans = [...cookieValues(text), ...urlPasswords(text)];
  for (const pattern of BEFORE_SECRET) {
    for (const { 0: lead, index } of text.matchAll(pattern)) {
      const value = valueAt(text, index + lead.length);
      if (value && canBeSecret(value)) spans.push(value.span);
    }
  }
  return spans;
}
