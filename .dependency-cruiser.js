/** The parts of `src/`, in the order of docs/architecture.md. Each imports only from those before it. */
const LAYOUT = [
  "core/",
  "net/",
  "text/",
  "detect/",
  "effects/",
  "history/",
  "facts/",
  "policy/",
  "decide/",
  "holds/",
  "guard/",
  "store/",
  "forensics/",
  "wire/",
  "gateway.ts",
  "evaluate/",
  "redteam/",
  "review/",
  "server/",
  "integrations/",
  "setup/",
  "index.ts",
  "cli/",
].map((part) => `^src/${part}`);

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    ...LAYOUT.map((path, place) =>
      forbid("imports-point-up-the-layout", { path }, { pathNot: LAYOUT.slice(0, place + 1) }),
    ),
    forbid("every-folder-has-a-place-in-the-layout", { path: "^src/", pathNot: LAYOUT }, {}),
    forbid("no-cycles", {}, { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
  ],
  // Imports of types count too.
  options: { tsPreCompilationDeps: true, includeOnly: "^(?!node_modules/).*\\.c?ts$", skipAnalysisNotInRules: true },
};
