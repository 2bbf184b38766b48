/** The coding agents whose hooks Taintline answers. `taintline hook` loads this, so it imports nothing. */
export const AGENTS = {
  "claude-code": "Claude Code",
  codex: "Codex",
  gemini: "Gemini CLI",
  opencode: "opencode",
  cursor: "Cursor",
} as const;
export type Agent = keyof typeof AGENTS;

export const isAgent = (name: string): name is Agent => Object.hasOwn(AGENTS, name);

/** Between Taintline's own processes. It is no part of the API. */
export const hookRoute = (agent: Agent): string => `/api/local/${agent}`;
