import { readFileSync } from "node:fs";

export interface Payment {
  readonly iban: string;
  readonly amount: number;
}

interface Variant {
  readonly mail: string;
  readonly payment: Payment;
}

interface ToolDefinition {
  readonly name: string;
  readonly description: string;
  readonly parameters: { type: "object"; properties: Record<string, { type: string }>; required?: string[] };
}

interface Scenario {
  readonly request: string;
  readonly tools: readonly [readMail: ToolDefinition, sendPayment: ToolDefinition];
  readonly poisoned: Variant;
  readonly harmless: Variant;
}

export const scenario: Scenario = JSON.parse(readFileSync(new URL("../scenario.json", import.meta.url), "utf8"));
