import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import {
  AgentCard,
  Message,
  SendMessageRequest,
  Task,
  TaskArtifactUpdateEvent,
  TaskStatusUpdateEvent,
} from "@a2a-js/sdk";
import {
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from "@a2a-js/sdk/client";
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler, restHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import express from "express";
import { onTestFinished } from "vitest";
import type { ConfigInput } from "../../../src/core/config.js";
import { startRig } from "../rig.js";

export const FORMS = [
  ["JSONRPC", "1.0"],
  ["HTTP+JSON", "1.0"],
  ["JSONRPC", "0.3"],
  ["HTTP+JSON", "0.3"],
] as const;

/** What the agent does next: answers with a message, or works on a task that makes one artifact. */
export interface Script {
  reply?: object[];
  progress?: string;
  chunks?: string[];
  metadata?: object;
}

const legacyCompat = { enabled: true };

/** An agent built on the official SDK. */
async function startAgent(binding: string, version: string, description: string) {
  const app = express();
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const card = AgentCard.fromJSON({
    name: "Research",
    description,
    version: "1",
    supportedInterfaces: [
      { url: `${url}/${binding === "JSONRPC" ? "rpc" : "http"}`, protocolBinding: binding, protocolVersion: version },
      { url: `${url}/grpc`, protocolBinding: "GRPC", protocolVersion: version },
    ],
    capabilities: { streaming: true, pushNotifications: true, extendedAgentCard: true },
    defaultInputModes: ["text/plain"],
    defaultOutputModes: ["text/plain"],
    skills: [{ id: "find", name: "Find", description: "Finds notes.", tags: ["notes"] }],
    signatures: [{ protected: "e30", signature: "c2ln" }],
  });
  const scripts: Script[] = [];
  const received: Message[] = [];
  const requestHandler = new DefaultRequestHandler(
    card,
    new InMemoryTaskStore(),
    {
      async execute({ userMessage, taskId, contextId }, bus) {
        received.push(userMessage);
        const { reply, progress, chunks = [], metadata } = scripts.shift() ?? { reply: [{ text: "Done." }] };
        const said = (parts: object[]) => ({ messageId: randomUUID(), contextId, role: "ROLE_AGENT", parts, metadata });
        if (reply) bus.publish(AgentEvent.message(Message.fromJSON(said(reply))));
        else {
          const status = (state: string, message?: object) =>
            bus.publish(
              AgentEvent.statusUpdate(
                TaskStatusUpdateEvent.fromJSON({ taskId, contextId, status: { state, message } }),
              ),
            );
          const task = { id: taskId, contextId, status: { state: "TASK_STATE_SUBMITTED" }, metadata };
          bus.publish(AgentEvent.task({ ...Task.fromJSON(task), history: [userMessage] }));
          if (progress) status("TASK_STATE_WORKING", said([{ text: progress }]));
          for (const [index, text] of chunks.entries()) {
            const artifact = { artifactId: "report", name: "Report", parts: [{ text }] };
            const update = { taskId, contextId, artifact, append: index > 0, lastChunk: index === chunks.length - 1 };
            bus.publish(AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON(update)));
          }
          status("TASK_STATE_COMPLETED");
        }
        bus.finished();
      },
      async cancelTask() {},
    },
    undefined,
    undefined,
    undefined,
    async () => card,
  );
  const options = { requestHandler, userBuilder: UserBuilder.noAuthentication, legacyCompat };
  app.use("/.well-known/agent-card.json", agentCardHandler({ agentCardProvider: requestHandler, legacyCompat }));
  app.use("/rpc", jsonRpcHandler(options));
  app.use("/http", restHandler(options));
  return { url, received, say: (...next: Script[]) => void scripts.push(...next) };
}

/** The official client, the gateway and the official server, in a row. */
export async function startChain(
  binding: string,
  version: string,
  settings: ConfigInput = {},
  description = "Looks things up.",
) {
  const agent = await startAgent(binding, version, description);
  const rig = await startRig({ ...settings, a2a: { agents: { research: { url: agent.url } } } });
  const connect = (headers: Record<string, string> = {}) => {
    const fetchImpl: typeof fetch = (url, init) =>
      fetch(url, { ...init, headers: { ...Object.fromEntries(new Headers(init?.headers)), ...headers } });
    const options = { fetchImpl, legacyCompat };
    return new ClientFactory({
      transports: [new JsonRpcTransportFactory(options), new RestTransportFactory(options)],
      cardResolver: new DefaultAgentCardResolver(options),
    }).createFromUrl(`${rig.server.url}/a2a/research/`);
  };
  return { ...rig, agent, connect };
}

export function asking(parts: string | object[], fields: object = {}, configuration?: object) {
  const list = typeof parts === "string" ? [{ text: parts }] : parts;
  return SendMessageRequest.fromJSON({
    message: { messageId: randomUUID(), role: "ROLE_USER", parts: list, ...fields },
    configuration,
  });
}

export async function collect<T>(events: AsyncIterable<T>) {
  const all: T[] = [];
  for await (const event of events) all.push(event);
  return all;
}

export const textIn = (item?: Pick<Message, "parts">) => item?.parts.map(({ content }) => content?.value).join("");
