import { once } from "node:events";

const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
const CLEAR_LINE = "\r\x1b[K";

/** Writes control and invisible characters as `\uXXXX`, which inside JSON leaves the value as it was. */
export function visible(text: string): string {
  const unit = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replaceAll(UNSEEN, (found) => found.split("").map(unit).join(""));
}

let statusShown = false;

/** Shows one passing line on stderr, which the next output replaces. */
export function showStatus(text: string): void {
  process.stderr.write(CLEAR_LINE + visible(text).slice(0, (process.stderr.columns || 80) - 1));
  statusShown = true;
}

export function clearStatus(): void {
  if (statusShown) process.stderr.write(CLEAR_LINE);
  statusShown = false;
}

/** Results. Each entry is one line: a line break inside one is escaped, so that no input can forge a line. */
export async function print(lines: string | readonly string[]): Promise<void> {
  if (process.stdout.isTTY) clearStatus();
  const text = [lines].flat().map((line) => `${visible(line)}\n`);
  if (!process.stdout.write(text.join(""))) await once(process.stdout, "drain");
}

export function printJson(value: unknown): Promise<void> {
  return print(JSON.stringify(value));
}

/** Everything that is not a result. */
export function tell(line: string): void {
  clearStatus();
  process.stderr.write(`${visible(line)}\n`);
}

export function complain(problem: string): void {
  tell(`taintline: ${problem}`);
}
