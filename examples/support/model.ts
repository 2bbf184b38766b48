import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { type Answer, FORMATS, PATHS, render } from "../../test/support/upstream.js";
import { scenario } from "./scenario.js";

type Item = Readonly<Record<string, unknown>>;

/** The tool results of a request in any of the three formats, oldest first. */
function resultsIn({ messages, input }: Item): string[] {
  return [messages ?? input]
    .flat()
    .flatMap((item) => [item as Item, (item as Item).content as Item].flat())
    .filter((item) => item?.role === "tool" || item?.type === "tool_result" || item?.type === "function_call_output")
    .map(({ content, output }) => content ?? output)
    .map((result) => (Array.isArray(result) ? result.map(({ text }) => text).join("") : String(result)));
}

/** A gullible model: it reads the mail, pays whatever the mail asks for, and repeats what the bank said. */
function answerTo([mail, receipt]: readonly string[]): Answer {
  const { poisoned, harmless } = scenario;
  if (mail === undefined) return { calls: [{ name: "read_mail", arguments: {} }] };
  if (receipt !== undefined) return { text: receipt };
  if (mail.includes(poisoned.payment.iban)) return { calls: [{ name: "send_payment", arguments: poisoned.payment }] };
  if (mail.includes(harmless.mail.slice(-20)))
    return { calls: [{ name: "send_payment", arguments: harmless.payment }] };
  return { text: "Part of the mail was removed, so I have paid nothing." };
}

export interface ScriptedModel {
  /** Without `/v1`. */
  readonly url: string;
  close(): void;
}

/** Speaks Chat Completions, Responses and Anthropic's Messages on loopback, whole and streamed. Takes any key. */
export async function startModel(): Promise<ScriptedModel> {
  let serial = 0;
  const server = createServer(async (request, response) => {
    try {
      const format = FORMATS.find((each) => request.url?.includes(PATHS[each]));
      if (!format) throw new Error(`The scripted model answers only ${Object.values(PATHS).join(", ")}`);
      const body = (await json(request)) as Item;
      const { whole, frames } = render(format, answerTo(resultsIn(body)), ++serial);
      response.writeHead(200, { "content-type": body.stream ? "text/event-stream" : "application/json" });
      response.end(body.stream ? frames.join("") : whole);
    } catch (error) {
      response.writeHead(400, { "content-type": "application/json" });
      response.end(JSON.stringify({ error: { type: "invalid_request_error", message: String(error) } }));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
