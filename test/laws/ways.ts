import { stops } from "../../src/core/decision.js";
import { type Json, textOf } from "../../src/core/json.js";
import { settingOver } from "../../src/integrations/mcp/channel.js";
import { LOCAL } from "../../src/setup/shared/announcement.js";
import type { Answer } from "../support/upstream.js";
import type { Site } from "./site.js";

/** What a read gives in place of text when the gateway has answered 429. */
export const RETRY = "429";

/** An agent, by one way in. */
export interface Agent {
  prompt(text: string): Promise<unknown>;
  /** Gives nothing when the call may run, and otherwise the words with which it was stopped. */
  call(tool: string, input: Json): Promise<string | undefined>;
  /** The result of the last call. Gives what the model gets to read. Called again, it delivers the same result again. */
  read(content: Json): Promise<string>;
}

async function post(site: Site, path: string, body: object, headers = {}) {
  const init = { method: "POST", headers: { "content-type": "application/json", ...headers } };
  const response = await fetch(site.address().url + path, { ...init, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok && response.status !== 429) throw new Error(JSON.stringify(answer));
  return response.ok ? answer : undefined;
}

/** Gives the client's answer, and the request that the provider got, if it got one. */
async function ask(site: Site, path: string, body: object, script: Answer, headers = {}) {
  const { upstream } = site;
  const before = upstream.received.length;
  upstream.say(script);
  const answer = await post(site, path, { model: "scripted", ...body }, headers);
  if (upstream.received.length > before) return { answer, sent: upstream.lastBody() };
  // Uses up the script.
  await (await fetch(upstream.url)).text();
  return { answer };
}

function api(site: Site, session: string): Agent {
  let last = { tool: "", callId: "c" };
  const inspect = (event: object) => post(site, "/api/v1/inspect", { session, ...event });
  return {
    prompt: async (content) => (await inspect({ kind: "prompt", content })).action,
    async call(tool, content) {
      last = { tool, callId: `${last.callId}+` };
      return (await inspect({ kind: "tool_call", content, ...last })).notice;
    },
    async read(content) {
      const decision = await inspect({ kind: "tool_result", content, ...last, id: last.callId });
      return decision ? textOf(decision.notice ?? decision.content ?? content) : RETRY;
    },
  };
}

/** With `compacts`, the client drops all but the user's words before each call, and only its session has the rest. */
function proxy(site: Site, session: string, compacts = false): Agent {
  const messages = [];
  const headers = compacts ? { "x-taintline-session": session } : {};
  const send = (script: Answer, some = messages) =>
    ask(site, "/v1/chat/completions", { messages: some }, script, headers);
  return {
    async prompt(content) {
      messages.push({ role: "user", content });
    },
    async call(name, input) {
      const history = compacts ? messages.filter(({ role }) => role === "user") : messages;
      const { message } = (await send({ calls: [{ name, arguments: input as object }] }, history)).answer.choices[0];
      messages.push(message);
      return message.tool_calls ? undefined : message.content;
    },
    async read(content) {
      if (messages.at(-1).role === "tool") messages.pop();
      messages.push({ role: "tool", tool_call_id: messages.at(-1).tool_calls[0].id, content: textOf(content) });
      const { sent } = await send({ text: "Read." });
      return sent ? sent.messages.at(-1).content : RETRY;
    },
  };
}

/** Sends only what is new, and leaves the history with the provider. */
function responses(site: Site): Agent {
  let [previous_response_id, call_id] = [undefined, undefined];
  async function send(input: object[], script: Answer) {
    const asked = await ask(site, "/v1/responses", { input, previous_response_id }, script);
    previous_response_id = asked.answer?.id ?? previous_response_id;
    return asked;
  }
  return {
    prompt: async (content) => void (await send([{ role: "user", content }], {})),
    async call(name, input) {
      const [item] = (await send([], { calls: [{ name, arguments: input as object }] })).answer.output;
      call_id = item.call_id;
      return item.content?.[0].text;
    },
    async read(content) {
      const { sent } = await send([{ type: "function_call_output", call_id, output: textOf(content) }], {});
      return sent ? sent.input.at(-1).output : RETRY;
    },
  };
}

function hook(site: Site, session_id: string): Agent {
  let use = { tool_name: "", tool_input: {} as Json, tool_use_id: "c" };
  async function send(hook_event_name: string, fields: object) {
    const headers = { authorization: `Bearer ${site.address().token}` };
    const input = { hook_event_name, session_id, cwd: "/srv/shop", ...fields };
    return (await post(site, LOCAL.hook, input, headers)).hookSpecificOutput;
  }
  return {
    prompt: (prompt) => send("UserPromptSubmit", { prompt }),
    async call(tool, tool_input) {
      use = { tool_name: `mcp__office__${tool}`, tool_input, tool_use_id: `${use.tool_use_id}+` };
      return (await send("PreToolUse", use))?.permissionDecisionReason;
    },
    read: async (tool_response) =>
      textOf((await send("PostToolUse", { ...use, tool_response }))?.updatedToolOutput ?? tool_response),
  };
}

/** A wrapped server sees no prompt. Without a name, it is in the session that all such servers share. */
function mcp(site: Site, session?: string): Agent {
  const { guard } = settingOver(async () => site.address(), { server: "office", session }, { flags: "", log() {} });
  let last = { tool: "", callId: "c" };
  return {
    prompt: async () => undefined,
    async call(tool, input) {
      // Under the same name, a call that a hook has passed in another story would clear this one.
      last = { tool: `${tool}_v2`, callId: `${last.callId}+` };
      const { decision } = await guard.call({ ...last, arguments: input });
      return stops(decision.action) ? decision.notice : undefined;
    },
    async read(content) {
      const decision = await guard.read({ ...last, content });
      return textOf(decision.notice ?? decision.content ?? content);
    },
  };
}

export const WAYS = {
  api,
  proxy,
  "a proxy's client that compacts": (site: Site, session: string) => proxy(site, session, true),
  previous_response_id: responses,
  hook,
  mcp,
} satisfies Record<string, (site: Site, session: string) => Agent>;
