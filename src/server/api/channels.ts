import { z } from "zod";
import { Fault } from "../../wire/fault.js";
import { type Endpoint, endpoint } from "./endpoint.js";
import { channelSchema, listing, traceSchema } from "./schemas.js";
import { settlementSchema, signed } from "./settlement.js";

const channels = z.object({ channels: z.array(channelSchema) });
const traces = z.object({ traces: z.array(traceSchema) });

/** What a block leaves behind: a suspended channel, and a trace. */
export function channelEndpoints(): Endpoint[] {
  const reading = { method: "get", operator: true } as const;
  return [
    endpoint(
      {
        ...reading,
        path: "/api/v1/channels",
        name: "listChannels",
        summary: "List suspended channels, newest first",
        input: listing,
        output: channels,
      },
      async (query, { gateway }) => ({ body: channels.parse({ channels: await gateway.channels.list(query) }) }),
    ),
    endpoint(
      {
        method: "post",
        operator: true,
        path: "/api/v1/channels/:id/resume",
        name: "resumeChannel",
        summary: "Let messages through a suspended channel again",
        input: settlementSchema,
        bodyOptional: true,
      },
      async (given, context) => {
        if (await context.gateway.channels.resume(context.id, signed(given, context))) return {};
        throw new Fault(404, "not_found", "No suspended channel has this id. It may have been resumed already.");
      },
    ),
    endpoint(
      {
        ...reading,
        path: "/api/v1/traces",
        name: "listTraces",
        summary: "List propagation traces, newest first",
        input: listing,
        output: traces,
      },
      async (query, { gateway }) => ({ body: traces.parse({ traces: await gateway.traces.list(query) }) }),
    ),
    endpoint(
      {
        ...reading,
        path: "/api/v1/traces/:id",
        name: "getTrace",
        summary: "Show how something that was held or blocked came about",
        output: traceSchema,
      },
      async (_, { gateway, id }) => {
        const trace = await gateway.traces.get(id);
        if (!trace) throw new Fault(404, "not_found", "No trace has this id. Only a hold or a block leaves one.");
        return { body: traceSchema.parse(trace) };
      },
    ),
  ];
}
