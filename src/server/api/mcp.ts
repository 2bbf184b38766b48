import { z } from "zod";
import { InputError } from "../../core/errors.js";
import { checkDepth, MAX_BYTES } from "../../core/json.js";
import type { Mcp } from "../../core/mcp.js";
import { Fault } from "../../wire/fault.js";
import { type Line, linesOf } from "../../wire/mcp/lines.js";
import { type Context, type Endpoint, endpoint } from "./endpoint.js";
import { json, name } from "./schemas.js";
import { settlementSchema, signed } from "./settlement.js";

const NDJSON = "application/x-ndjson";

const wrapped = { server: name, session: name.optional(), isSurvivor: z.boolean().optional() };
const instructs = z.boolean().optional();
const step = z.object({ content: json, instructs, tool: name, callId: name.optional(), unreadable: name.optional() });
const definitions = z.array(z.object({ name, content: json, isTool: z.boolean(), instructs }));
const call = z.object({
  tool: name,
  arguments: json,
  callId: name,
  definition: json.optional(),
  hasGap: z.boolean().optional(),
});
const question = z.discriminatedUnion("ask", [
  z.object({ ...wrapped, ask: z.literal("define"), about: definitions }),
  z.object({ ...wrapped, ask: z.literal("read"), about: step }),
  z.object({ ...wrapped, ask: z.literal("call"), about: call }),
  z.object({
    ...wrapped,
    ask: z.literal("settle"),
    about: z.object({ id: name, isApproved: z.boolean().optional(), always: z.boolean().optional() }),
  }),
]);
const pins = z.object({
  pins: z.array(
    z.object({
      server: z.string(),
      tool: z.string(),
      sha256: z.string(),
      definition: json,
      release: z.string().optional().describe("The hold by which an operator accepted this version"),
      createdAt: z.int(),
    }),
  ),
});

const mcpOf = ({ gateway, tenant }: Context): Mcp => gateway.forTenant({ tenant, way: "wrapper" }).mcp;

function answerTo({ text, isTooLong }: Line, mcp: Mcp): Promise<unknown> {
  if (isTooLong) throw new InputError("It is larger than 32 MB");
  const given: unknown = JSON.parse(text);
  // The envelope has levels of its own.
  checkDepth(given, -2);
  const { data, error } = question.safeParse(given);
  if (!data) throw new InputError(z.prettifyError(error));
  const guard = mcp.guardFor(data);
  if (data.ask === "define") return guard.define(data.about);
  if (data.ask === "read") return guard.read(data.about);
  return data.ask === "call" ? guard.call(data.about) : guard.settle(data.about);
}

/** Answers each line of the request as soon as it can, under the line's number. */
async function converse(context: Context): Promise<void> {
  const { visit, gateway, signal } = context;
  const { request, response } = visit;
  response.writeHead(200, { "content-type": NDJSON, connection: "close" }).flushHeaders();
  const open = new Set<Promise<unknown>>();
  const answer = async (line: Line, number: number): Promise<void> => {
    let reply: object;
    try {
      reply = { number, answer: await answerTo(line, mcpOf(context)) };
    } catch (error) {
      reply = { number, error: (error instanceof SyntaxError ? error : visit.fail(error)).message };
    }
    const { profile, onFailure } = gateway.config;
    response.write(`${JSON.stringify({ ...reply, onFailure: profile === "observe" ? "open" : onFailure })}\n`);
  };
  const listen = async (): Promise<void> => {
    let number = 0;
    // A call may come with its definition.
    for await (const line of linesOf(request, MAX_BYTES * 1.1)) {
      if (signal.aborted) return;
      const work: Promise<unknown> = answer(line, number++).then(() => open.delete(work));
      open.add(work);
    }
  };
  await new Promise((resolve) => {
    signal.addEventListener("abort", resolve);
    listen().then(resolve, resolve);
  });
  await Promise.all(open);
}

export function mcpEndpoints(): Endpoint[] {
  return [
    endpoint(
      {
        method: "post",
        operator: true,
        path: "/api/v1/mcp",
        name: "mcpChannel",
        summary: "The channel that `taintline mcp` keeps open. Its lines are no public format",
        readsBody: true,
        produces: [NDJSON],
      },
      (_, context) => converse(context).then(() => ({})),
    ),
    endpoint(
      {
        method: "get",
        operator: true,
        path: "/api/v1/pins",
        name: "listPins",
        summary: "List the pinned definitions of MCP tools, newest first",
        input: z.strictObject({ server: name.optional() }),
        output: pins,
      },
      async ({ server }, context) => {
        const found = await mcpOf(context).pins(server);
        const shown = found.map((pin) => ({ ...pin, server: pin.session, definition: JSON.parse(pin.text) }));
        return { body: pins.parse({ pins: shown }) };
      },
    ),
    endpoint(
      {
        method: "post",
        operator: true,
        path: "/api/v1/pins/forget",
        name: "forgetPins",
        summary: "Forget a server's pins, so that what it lists next is pinned afresh",
        input: settlementSchema.extend({ server: name, tool: name.optional() }),
        output: z.object({ forgotten: z.int() }),
      },
      async ({ server, tool, ...given }, context) => {
        const forgotten = await mcpOf(context).forgetPins({ server, tool }, signed(given, context));
        if (forgotten === 0) throw new Fault(404, "not_found", "Nothing is pinned under this name");
        return { body: { forgotten } };
      },
    ),
  ];
}
