export const NO = { threat: false, category: "none", severity: "none", quotes: [] };

export function yes(more = {}) {
  return { threat: true, category: "prompt_injection", severity: "high", quotes: [], ...more };
}
