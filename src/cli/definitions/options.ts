import { InvalidArgumentError, Option } from "commander";

export const configOption = (): Option =>
  new Option("-c, --config <file>", "settings file (default: taintline.yaml, if there is one)");
export const profileOption = (): Option => new Option("--profile <name>", "observe, balanced or strict");
export const dataDirOption = (): Option => new Option("--data-dir <folder>", "data folder (default: ~/.taintline)");
export const judgeOption = (): Option =>
  new Option("--judge <use>", "auto, upstream or off; asking the agent's own model about calls spends your tokens");
export const jsonOption = (): Option => new Option("--json", "print JSON");
export const noDetectorsOption = (): Option =>
  new Option("--no-detectors", "turn off the prompt and read gates; embeddings stay");

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("Expected a whole number, 1 or more.");
  return Number(text);
}

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
