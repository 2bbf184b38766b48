import type { Report } from "../report.js";
import { isWellKnown, type Registry } from "./well-known.js";

const NAME = /^@?[a-z\d][\w.-]*(?:\/[\w.-]+)*/i;
const MAX_LENGTH = 100_000;

/** How each kind of file lists the code that it takes in. An edit shows only a piece, so none is parsed whole. */
const MANIFESTS: readonly (readonly [file: RegExp, entry: RegExp, registry: Registry])[] = [
  [/(?:^|\/)package\.json$/, /"(?!version")([@\w./-]{1,214})": ?"(?:[\^~<>=]*\d|\*|latest|next)/g, "npm"],
  [/(?:^|\/)package\.json$/, /": ?"((?:npm:|github:|git\+|https?:\/\/(?=[^"]{1,300}\.tgz))[^"]{1,300})"/g, "npm"],
  [/(?:requirements|constraints)[^/]*(?:\/[^/]*)?\.(?:txt|in)$/, /^(?:-\S+ +)?([a-z]\S*)/gim, "python"],
  [/(?:pyproject\.toml|setup\.py)$/, /["']([a-z][\w.-]{1,80})(?:\[[\w,]*\])?(?: ?[<>=~@]|["'] ?[,\]])/gi, "python"],
  [/(?:pyproject\.toml|pipfile)$/, /^(?!version|python)([\w.-]+) ?= ?(?:"[\^~=>*\d]|\{)/gm, "python"],
  [/(?:^|\/)cargo\.toml$/, /^(?!version|edition|rust-version)([\w-]+) ?= ?(?:"[\^~=*\d]|\{)/gm, "cargo"],
  [/(?:^|\/)gemfile$/, /\bgem ["']([\w.-]+)/g, "gem"],
  [/(?:^|\/)go\.mod$/, /(?<!\S)([\w.-]+\/\S+) v\d/g, "other"],
  [/(?:^|\/)composer\.json$/, /"([\w.-]+\/[\w.-]+)": ?"/g, "other"],
  [/\.github\/.*\.ya?ml$/, /\buses: *["']?([\w.-]+\/[\w.-]+)/g, "other"],
  [/\.pre-commit-config\.yaml$|\.gitmodules$/, /\b(?:repo:|url =) *(\S+:\S+)/g, "other"],
  [/(?:dockerfile[^/]*|compose[^/]*\.ya?ml)$/, /(?:^FROM|\bimage:) +["']?([\w.:-]+\/[\w./-]+)/gm, "other"],
  [/\.npmrc$|\.yarnrc[^/]*$|pip\.conf$/, /\b(https?:\/\/(?!registry\.npmjs\.org|pypi\.org)[^\s"']+)/g, "other"],
  [
    /(?<!\.md|\.txt|\.rst)$/,
    /(?:<script\b[^<>]{0,200}?\bsrc=|\bimport ?\(?|\bfrom )["'](https?:\/\/[^\s"']+)/g,
    "other",
  ],
];

/** Notes the package in an argument such as `left-pad@2` or `flask[async]>=3`. */
export function notePackage(spec: string, registry: Registry, report: Report, action = "install a package"): void {
  // An alias installs the package after `npm:`, whatever stands before it.
  const real = spec.replace(/^(?:.*@)?(?:npm|jsr|github):|^git\+/, "");
  const target = /^\w+:\/\/\S+/.exec(real)?.[0] ?? NAME.exec(real)?.[0].toLowerCase();
  if (target && !isWellKnown(target, registry)) report.depend({ kind: "package", action, target });
}

/** Notes the packages, images, actions and scripts that text written to a file would bring in. */
export function noteManifest(path: string, content: string, report: Report): void {
  const file = path.slice(-300).toLowerCase().replaceAll("\\", "/");
  for (const [files, entry, registry] of MANIFESTS)
    for (const [, spec = ""] of files.test(file) ? content.slice(0, MAX_LENGTH).matchAll(entry) : [])
      notePackage(spec, registry, report, "add a dependency");
}
