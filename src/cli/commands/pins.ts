import { counted, table } from "../format.js";
import { askGateway, type OperatorOptions } from "../operator/client.js";
import { print, printJson, tell } from "../terminal.js";

interface Listed {
  readonly server: string;
  readonly tool: string;
  readonly sha256: string;
  readonly release?: string;
  readonly createdAt: number;
}

export async function listPins(server: string | undefined, options: OperatorOptions): Promise<void> {
  const query = new URLSearchParams(server === undefined ? {} : { server });
  const { pins } = await askGateway<{ pins: Listed[] }>(options, "GET", `pins?${query}`);
  if (options.json) return print(pins.map((pin) => JSON.stringify(pin)));
  if (pins.length === 0) return tell("Nothing is pinned.");
  const rows = pins.map((pin) => [
    ...[pin.server, pin.tool, pin.sha256.slice(0, 12), new Date(pin.createdAt).toISOString()],
    pin.release ? `released as ${pin.release}` : "first seen",
  ]);
  await print(table([["server", "tool", "sha256", "pinned", "how"], ...rows]));
}

export async function forgetPins(
  server: string,
  tool: string | undefined,
  options: OperatorOptions & { readonly note?: string },
): Promise<void> {
  const body = { server, tool, by: "cli", note: options.note };
  const answer = await askGateway<{ forgotten: number }>(options, "POST", "pins/forget", body);
  await (options.json ? printJson(answer) : print(`Forgot ${counted(answer.forgotten, "definition")}.`));
}
