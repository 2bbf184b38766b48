import { matchShapes, type Sensitive, type Shape } from "./match.js";

const PLACEHOLDER =
  /example|sample|dummy|placeholder|change[_-]?(?:me|this|it)|replace|redacted|masked|your[_-]|[_-]here$|insecure|not[_-]?(?:a[_-])?real|(?:^|[_-])(?:fake|mock|todo)|x{5}|\*{3}|\.{3}|…/i;
const STOCK_PASSWORD =
  /^(?:(?:my|the|test|dev|db|new|old|super|top|some|admin|root|user|guest|demo|local|default|secure|strong|secret|pass|passwd|password|pwd|token|api|key|value|postgres|mysql|redis|foo|bar|abc|word|wrong|invalid)[:_-]?){1,5}(?:1|123\d{0,7})?!?$/i;
/** A variable, a call, a template or a path: it says where the secret is, not what it is. */
const REFERENCE = /^[$%<{[(@~/\\]|^\.\.?\/|^\w+:\/\/|^[\w.]+[([]|\$[{(]|\{\{|^[a-z_]\w*(?:\.[a-z_]+\d?)+$/i;
/** The payload of the token that JWT tutorials show. */
const TUTORIAL_JWT = ".eyJzdWIiOiIxMjM0NTY3ODkwIi";

function isReal(value: string): boolean {
  return !PLACEHOLDER.test(value) && new Set(value.slice(-16)).size > 3;
}

function isLiteral(value: string): boolean {
  return isReal(value) && !STOCK_PASSWORD.test(value) && !REFERENCE.test(value);
}

/** Unlike the name of a variable or a word of prose. */
function isToken(value: string): boolean {
  return isLiteral(value) && /\d/.test(value) && /[a-z]/i.test(value) && !value.includes(TUTORIAL_JWT);
}

function isAssigned(value: string, [, name = "", quote]: RegExpExecArray): boolean {
  if (!/^p/i.test(name)) return value.length >= 12 && isToken(value);
  const isSetting = quote !== "" || name === name.toUpperCase();
  return (
    isLiteral(value) && (/[\d!#%^&*@]/.test(value) || (isSetting && value.length >= 12 && !/^[A-Z_]+$/.test(value)))
  );
}

const key = (name: string, source: string): Shape => [name, new RegExp(`(?<![A-Za-z\\d])(?:${source})`, "g"), isReal];

/** Recognised by their own form, wherever they stand. */
const KEYS: readonly Shape[] = [
  key("an AWS access key", String.raw`A[KS]IA[A-Z\d]{16}(?![A-Za-z\d])`),
  key("an Anthropic API key", String.raw`sk-ant-[\w-]{20,400}`),
  key("an API key", String.raw`sk-(?!ant-)(?=[\w-]{0,60}?[A-Za-z\d]{16})[\w-]{20,400}`),
  key("a GitHub token", String.raw`gh[pousr]_[A-Za-z\d]{30,255}|github_pat_\w{30,255}`),
  key("a GitLab token", String.raw`gl(?:pat|dt|rt|ptt)-[\w-]{20,255}`),
  key("a Slack token", String.raw`(?:xox[abeprs]|xapp)-\d[A-Za-z\d-]{16,255}`),
  key("a Stripe key", String.raw`[sr]k_live_[A-Za-z\d]{16,255}|whsec_[A-Za-z\d]{24,255}`),
  key("a Google credential", String.raw`AIza[\w-]{35}|ya29\.[\w-]{30,2048}|GOCSPX-[\w-]{28}`),
  key("a package registry token", String.raw`npm_[A-Za-z\d]{36}|pypi-AgE[\w-]{50,400}|dckr_pat_[\w-]{24,64}`),
  key("a Hugging Face token", String.raw`hf_[A-Za-z\d]{30,64}`),
  key("a SendGrid key", String.raw`SG\.[\w-]{22}\.[\w-]{43}`),
  key("a Telegram bot token", String.raw`\d{8,10}:AA[\w-]{33}`),
  key("an age private key", String.raw`AGE-SECRET-KEY-1[A-Z\d]{58}`),
  key(
    "an API key",
    String.raw`(?:gsk_|xai-|pplx-|r8_|do[opr]_v1_|shp(?:at|ss|ca)_|sbp_|lin_api_|ntn_|dapi)[A-Za-z\d]{32,255}|(?:hvs\.|sb_secret_)[\w-]{24,255}`,
  ),
  [
    "a private key",
    /-----BEGIN [A-Z ]{0,32}PRIVATE KEY(?: BLOCK)?-----(?:[^-]|-(?!-)){32,16384}(?:-----END [A-Z ]{0,48}-----)?/g,
    (value) => /[A-Za-z\d+/]{32}/.test(value.slice(0, 400)),
  ],
  [
    "a signed token (JWT)",
    /(?<![\w-])eyJ[\w-]{8,2048}\.eyJ[\w-]{8,16384}\.[\w-]{16,2048}/g,
    (value) => !value.includes(TUTORIAL_JWT),
  ],
];

/** Recognised by what stands before them. */
const LABELLED: readonly Shape[] = [
  ["a bearer token", /\bbearer ([\w.~+/=-]{16,4096})/gi, isToken],
  ["a password", /authorization["']?: ?["']?basic ([a-z\d+/]{12,1024}={0,2})/gi, isReal],
  ["a password in a connection string", /:\/\/[^\s:/@]{0,64}:([^\s/@]{4,256})(?=@[\w[])/g, isLiteral],
  [
    "a password or key",
    /(pass(?:word|wd|phrase)|(?<=_)p(?:ass|wd)|secret(?:[_-]?key(?:_base)?)?|(?<!(?:page|next|continuation|sync|cursor|csrf|xsrf)[_-]?)token|(?:api|access|account|auth|(?<=_)private|signing|encryption|master)[_-]?key)\\?["']?[ \t]{0,4}[:=][ \t]{0,4}\\?(["']?)([^\s"'`,;&\\]{6,512})/gi,
    isAssigned,
  ],
];

const VARIABLE = /(?<=^|[\s"'{,&;\0]|\\n)([A-Z][A-Z\d_]{1,63})(?:=|["']: ?["'])[^\s,&;\0\\]{0,512}/g;
/** Set by the system, so a hand-written list of settings seldom has them. */
const SYSTEM_VARIABLE =
  /^(?:PATH|HOME|USER|LOGNAME|SHELL|PWD|OLDPWD|SHLVL|HOSTNAME|TERM|LANG|USERPROFILE|APPDATA|COMSPEC|COMPUTERNAME)$/;
const MAX_VARIABLE_GAP = 200;

function environmentDumps(text: string): Sensitive[] {
  const groups: { start: number; end: number; names: Set<string> }[] = [];
  for (const { 0: all, 1: name = "", index } of text.matchAll(VARIABLE)) {
    if (all.includes("$")) continue;
    const group = groups.at(-1);
    if (group && index - group.end <= MAX_VARIABLE_GAP) {
      group.end = index + all.length;
      group.names.add(name);
    } else groups.push({ start: index, end: index + all.length, names: new Set([name]) });
  }
  return groups
    .filter(({ names }) => names.size >= 5 && [...names].filter((name) => SYSTEM_VARIABLE.test(name)).length >= 3)
    .map(({ start, end }) => ({
      kind: "secret",
      name: "a dump of environment variables",
      value: text.slice(start, end),
      span: [start, end],
    }));
}

export function findKeys(text: string): Sensitive[] {
  return text.length < 20 ? [] : matchShapes(text, "secret", KEYS);
}

export function findLabelledSecrets(text: string): Sensitive[] {
  return /[:=]|bearer/i.test(text) ? matchShapes(text, "secret", LABELLED).concat(environmentDumps(text)) : [];
}
