// Puts opencode's prompts, calls and results to Taintline. "taintline install" wrote this file, and replaces it.
// It imports nothing of Taintline's: opencode goes on without a plugin that fails to load, and calls would then pass.
import { execFile } from "node:child_process";

const COMMAND = [];
const LIMITS = { timeout: 120_000, maxBuffer: 64 * 1024 * 1024, windowsHide: true };

function send(event) {
  return new Promise((resolve, reject) => {
    const child = execFile(COMMAND[0], COMMAND.slice(1), LIMITS, (error, out) => (error ? reject(error) : resolve(out)));
    child.stdin.on("error", () => {}).end(JSON.stringify(event));
  }).then(JSON.parse);
}

export const Taintline = async ({ client, directory }) => {
  const roots = new Map();
  const answers = new Map();
  const running = new Set();

  // A subagent has a session of its own, and answers to the request in the first one.
  async function rootOf(id) {
    if (!roots.has(id)) {
      const { data } = await client.session.get({ path: { id }, throwOnError: true });
      roots.set(id, data.parentID ? await rootOf(data.parentID) : id);
    }
    return roots.get(id);
  }

  async function report(hook_event_name, id, fields) {
    const answer = await rootOf(id)
      .then((root) => send({ hook_event_name, session_id: root, agent_id: root === id ? undefined : id, cwd: directory, ...fields }))
      .catch((error) => {
        const message = `Taintline could not be started. Run "taintline install" again. ${error.message}`;
        return hook_event_name === "tool.execute.before" ? { refusal: message } : { message };
      });
    const message = answer.message ?? answer.refusal;
    if (message) client.tui.showToast({ body: { message, variant: "warning" } }).catch(() => {});
    if (answer.refusal) throw new Error(answer.refusal);
    return answer;
  }

  const use = ({ tool, callID }, tool_input) => ({ tool_name: tool, tool_use_id: callID, tool_input });

  return {
    "chat.message": async ({ sessionID }, { message, parts }) => {
      const texts = parts.map(({ text, synthetic }) => ({ text, synthetic }));
      const { note } = await report("chat.message", sessionID, { message_id: message.id, parts: texts });
      if (note) message.system = [message.system, note].filter(Boolean).join("\n");
    },
    "tool.execute.before": async (call, { args }) => {
      await report("tool.execute.before", call.sessionID, use(call, args));
      running.add(call.callID);
    },
    "tool.execute.after": async (call, result) => {
      running.delete(call.callID);
      // An MCP server's result has `content`.
      const field = result?.content ? "content" : "output";
      const fields = { ...use(call, call.args), tool_response: result?.[field] };
      const { response } = await report("tool.execute.after", call.sessionID, fields);
      if (response !== undefined) result[field] = response;
    },
    "experimental.text.complete": async ({ sessionID }, { text }) => void answers.set(sessionID, text),
    event: async ({ event: { type, properties } }) => {
      const { part, sessionID = part?.sessionID } = properties ?? {};
      if (part?.state?.status === "error" && running.delete(part.callID))
        await report("tool.execute.error", sessionID, { ...use(part, part.state.input), tool_response: part.state.error });
      const answer = type === "session.idle" && answers.get(sessionID);
      if (answer && answers.delete(sessionID)) await report(type, sessionID, { last_assistant_message: answer });
    },
  };
};
