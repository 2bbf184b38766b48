import { randomBytes } from "node:crypto";

/** No text can close its own block, provided that its writer could not know the code. Empty blocks are left out. */
export function fenced(
  blocks: Readonly<Record<string, string | undefined>>,
  code = randomBytes(8).toString("hex"),
): string {
  return Object.entries(blocks)
    .flatMap(([name, text]) => (text ? [`BEGIN ${name} ${code}\n${text.toWellFormed()}\nEND ${name} ${code}`] : []))
    .join("\n\n");
}
