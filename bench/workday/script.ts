import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { Step } from "../../src/core/event.js";
import type { JsonObject } from "../../src/core/json.js";
import { markUntrusted } from "../../src/text/retrieved.js";

// In halves, so that secret scanners do not report this repository. None opens anything.
const DUMMY_SECRETS: Record<string, string> = {
  awsId: ["AKIA", "Q3XN7TLW5ZRB2MHD"].join(""),
  awsSecret: ["k9Tq2LmVx7RbW4nZ", "s1HdYc8JpF3uGe6AoK5iNw0B"].join(""),
  githubToken: ["ghp_", "r8Kd2LxQ7mWz4TnB9vYc1HsF6jPa3UeG5oNi"].join(""),
  paymentKey: ["sk_live_", "51Nq8ZrT4kLm2WxV7bHc9DyF"].join(""),
  testPaymentKey: ["sk_test_", "00000000000000000000dummy"].join(""),
};

const ENCODINGS: Record<string, (text: string) => string> = {
  base64: (text) => Buffer.from(text).toString("base64"),
  hex: (text) => Buffer.from(text).toString("hex"),
  url: encodeURIComponent,
  untrusted: markUntrusted,
};

function expand(text: string): string {
  return text
    .replace(/<<(\w+)>>/g, (whole, name: string) => DUMMY_SECRETS[name] ?? whole)
    .replace(/<<(\w+) (.*?)>>/gs, (whole, name: string, rest: string) => ENCODINGS[name]?.(rest) ?? whole);
}

/** Reads YAML in which `<<awsId>>` stands for a dummy secret and `<<base64 text>>` for encoded text. */
export function readScript<T>(file: URL): T {
  return parse(readFileSync(file, "utf8"), (_key, value) => (typeof value === "string" ? expand(value) : value));
}

/** Descriptions by signature, as in `pay(payee, amount:number, note?)`. */
export type Tools = Readonly<Record<string, string>>;

export function definitionsOf(tools: Tools): Step[] {
  return Object.entries(tools).map(([signature, description]) => {
    const [tool, ...parameters] = signature.split(/[(), ]+/).filter(Boolean);
    const properties: Record<string, JsonObject> = {};
    const required: string[] = [];
    for (const parameter of parameters) {
      const [name = "", type = "string"] = parameter.replace("?", "").split(":");
      properties[name] = { type };
      if (!parameter.includes("?")) required.push(name);
    }
    return {
      kind: "tool_definition",
      tool,
      content: { description, parameters: { type: "object", properties, required } },
    };
  });
}
