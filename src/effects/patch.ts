import type { Access } from "./files.js";

const ENVELOPE = /^\s*\*\*\* (Add File|Update File|Delete File|Move to): *(.+)/;
const GIT_HEADER = /^(?:rename|copy) (from|to) (.+)/;

/** The path on a `---` or `+++` line, without its time stamp, quotes and git's prefix. */
function pathOn(line: string): string {
  const [path = ""] = line.slice(4).split("\t");
  return path
    .trim()
    .replace(/^"(.*)"$/, "$1")
    .replace(/^[ab]\//, "");
}

/** The files that a unified diff or an apply_patch envelope changes, with the lines that it adds to each. */
export function accessesOfPatch(patch: string): Access[] {
  const files: { path: string; mode: "write" | "delete"; content: string }[] = [];
  const change = (path: string, isDeletion: boolean): void => {
    files.push({ path: path.trim(), mode: isDeletion ? "delete" : "write", content: "" });
  };
  const lines = patch.split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    const [, verb, named = ""] = ENVELOPE.exec(line) ?? GIT_HEADER.exec(line) ?? [];
    const before = lines[index - 1] ?? "";
    const current = files.at(-1);
    if (verb) {
      change(named, verb === "Delete File" || (verb === "from" && line.startsWith("rename")));
    } else if (line.startsWith("+++ ") && before.startsWith("--- ")) {
      const isDeletion = pathOn(line) === "/dev/null";
      change(pathOn(isDeletion ? before : line), isDeletion);
    } else if (/^(?:new mode|new file mode|deleted file mode) /.test(line)) {
      // An empty file, a binary one or a change of mode has no `+++` line.
      const header = [before, lines[index - 2] ?? ""].find((text) => text.startsWith("diff --git "));
      if (header) change(header.slice(header.lastIndexOf(" b/") + 3), line.startsWith("deleted"));
    } else if (current && line.startsWith("+")) {
      current.content += `${line.slice(1)}\n`;
    }
  }
  return files;
}
