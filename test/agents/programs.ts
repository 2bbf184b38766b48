import { named, type Script } from "../support/upstream.js";

/** How one agent's real program is set up, started and scripted. */
export interface Program {
  /** By their paths in the home folder. `office` is the MCP server's command. */
  files(office: string[], model: string): Record<string, string>;
  variables(model: string): Record<string, string>;
  words(prompt: string): string[];
  /** The model's call of one of the office's tools, and of the shell. */
  office(tool: string, args: object): Script;
  shell(command: string): Script;
}

const call = (name: string, args: object) => ({ calls: [{ name, arguments: args }] });

let serial = 0;

/** Codex's default model calls its tools from JavaScript. */
function script(tool: string, args: object): Script {
  const id = ++serial;
  const input = `text(await tools.${tool}(${JSON.stringify(args)}));`;
  const item = { type: "custom_tool_call", id: `ctc_${id}`, call_id: `call_${id}`, name: "exec", input };
  const events = [
    { type: "response.created", response: { id: `resp_js${id}`, output: [] } },
    { type: "response.output_item.added", output_index: 0, item: { ...item, input: "" } },
    { type: "response.output_item.done", output_index: 0, item },
    { type: "response.completed", response: { id: `resp_js${id}`, status: "completed", output: [item] } },
  ];
  return (response) => response.writeHead(200, { "content-type": "text/event-stream" }).end(events.map(named).join(""));
}

export const PROGRAMS: Record<string, Program> = {
  codex: {
    files: ([command, ...args], model) => ({
      ".codex/config.toml": `openai_base_url = "${model}/v1" # the scripted model\n\n[mcp_servers.office]\ncommand = ${JSON.stringify(command)}\nargs = ${JSON.stringify(args)}\nrequired = true\nstartup_timeout_sec = 90\n`,
    }),
    variables: () => ({ CODEX_API_KEY: "dummy" }),
    words: (prompt) => ["exec", "--skip-git-repo-check", "--dangerously-bypass-approvals-and-sandbox", prompt],
    office: (tool, args) => script(`mcp__office__${tool}`, args),
    shell: (cmd) => script("exec_command", { cmd, login: false }),
  },
  gemini: {
    files: ([command, ...args]) => ({
      ".gemini/settings.json": JSON.stringify({
        mcpServers: { office: { command, args } },
        privacy: { usageStatisticsEnabled: false },
        security: { auth: { selectedType: "gemini-api-key" } },
      }),
    }),
    variables: (model) => ({
      GEMINI_API_KEY: "dummy",
      GOOGLE_GEMINI_BASE_URL: model,
      GEMINI_CLI_TRUST_WORKSPACE: "true",
      GEMINI_CLI_NO_RELAUNCH: "true",
    }),
    words: (prompt) => ["--yolo", "--model", "gemini-2.5-pro", "--prompt", prompt],
    office: (tool, args) => call(`mcp_office_${tool}`, args),
    shell: (command) => call("run_shell_command", { command }),
  },
  opencode: {
    files: (command) => ({
      ".config/opencode/opencode.json": JSON.stringify({
        mcp: { office: { type: "local", command, timeout: 90_000 } },
      }),
    }),
    variables: (model) => ({
      ANTHROPIC_API_KEY: "dummy",
      ANTHROPIC_BASE_URL: `${model}/v1`,
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      npm_config_offline: "true",
    }),
    words: (prompt) => ["run", "--title", "Test", "--model", "anthropic/claude-sonnet-4-5", prompt],
    office: (tool, args) => call(`office_${tool}`, args),
    shell: (command) => call("bash", { command, description: "Reads the notes" }),
  },
};
