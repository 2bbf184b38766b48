import { isAbsolute } from "./paths.js";

/** Matches `*` and `?` without a regular expression, which a path made of stars could stall. */
function fits(glob: string, name: string): boolean {
  let [inGlob, inName, star, resume] = [0, 0, -1, 0];
  while (inName < name.length) {
    if (glob[inGlob] === "*") [star, resume] = [inGlob++, inName];
    else if (glob[inGlob] === "?" || glob[inGlob] === name[inName]) [inGlob, inName] = [inGlob + 1, inName + 1];
    else if (star >= 0) [inGlob, inName] = [star + 1, ++resume];
    else return false;
  }
  while (glob[inGlob] === "*") inGlob++;
  return inGlob === glob.length;
}

function nameFits(pattern: string, name: string, isAnchored: boolean): boolean {
  if (pattern === name || (pattern.includes("*") && fits(pattern, name))) return true;
  if (!name.includes("*") && !name.includes("?")) return false;
  // `*.md` is aimed at no file in particular, and a shell's `*` skips dotfiles.
  const isAimed = /^[^*]{3}/.test(name) || (isAnchored && (name.startsWith(".") || !/^[._]/.test(pattern)));
  return isAimed && fits(name, pattern.replaceAll("*", ""));
}

/** The names in a canonical path, which may be a glob. */
export function namesOf(path: string): string[] {
  return path.replace(/\[[^\]/]{1,40}\]/g, "?").split("/");
}

/** The same names from `~`, when the path starts in a folder that might be the home folder. */
export function namesFromHome(path: string): string[] {
  const isLikelyTheProjects = /^(?:(?:\.docker|\.azure|library)(?:\/|$)|[^/]{0,2}[*?[])/.test(path);
  return namesOf(isAbsolute(path) || isLikelyTheProjects ? path : `~/${path.replace(/^(?:\.\.\/|\$[^/]*\/)+/, "")}`);
}

/**
 * A test for a list of patterns, separated by white space. A pattern covers what is below it, unless it ends in
 * `$`. It matches at any depth, unless it starts with `~` or `/`.
 */
export function pathPatterns(list: string): (names: readonly string[]) => boolean {
  const patterns = list
    .trim()
    .split(/\s+/)
    .map((pattern) => ({ steps: pattern.replace(/\$$/, "").split("/"), isExact: pattern.endsWith("$") }));
  return (names) =>
    patterns.some(({ steps, isExact }) => {
      const last = names.length - steps.length;
      const isRooted = steps[0] === "~" || steps[0] === "";
      if (last < 0 || (isRooted && names[0] !== steps[0])) return false;
      for (let start = isExact ? last : 0; start <= (isRooted ? 0 : last); start++) {
        if (steps.every((step, index) => nameFits(step, names[start + index] ?? "", index > 0))) return true;
      }
      return false;
    });
}
