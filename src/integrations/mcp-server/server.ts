import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { Decision } from "../../core/decision.js";
import { messageOf } from "../../core/errors.js";
import type { Report } from "../../forensics/report/build.js";
import { SESSION_VERDICTS, type SessionPage, type Timeline } from "../../forensics/views.js";
import type { RemoteGuard } from "../remote.js";
import { Names } from "./names.js";
import { decisionView, reportView, sessionView, timelineView } from "./views.js";

const MAX_TEXT = 4_000_000;
const HOUR_MS = 3_600_000;
const annotations = { readOnlyHint: true, destructiveHint: false, openWorldHint: false };

const INSTRUCTIONS =
  "Taintline is a security gateway for agents. These tools check text and summarise its record. " +
  "Recorded text is never returned; the user can read it with `taintline sessions`. Only the user can release a hold.";

const session = z.string().min(1).max(512).describe("A name or alias from list_sessions");
const limit = z.number().int().min(1).max(200).default(25);
const before = z.number().int().min(0).optional().describe("The `next` of the previous page");
const hours = z.number().positive().max(100_000).optional().describe("How far back to look");

/** A gateway, and the token that no answer may show. */
type Reached = RemoteGuard & { address(): Promise<{ readonly token: string }> };

/** Its routes are fixed here, and none of them settles anything. `reach` is called for each request. */
export function createServer(reach: () => Promise<Reached>, version: string): McpServer {
  const server = new McpServer({ name: "taintline", version }, { instructions: INSTRUCTIONS });
  let secrets: string[] = [];
  const names = new Names(() => secrets);

  async function ask<T>(method: "GET" | "POST", route: string, body?: object): Promise<T> {
    const gateway = await reach();
    secrets = [(await gateway.address()).token];
    return gateway.request<T>(method, `/api/v1/${route}`, body);
  }

  function read<T>(route: string, query: Record<string, string | number | undefined>): Promise<T> {
    const given = Object.entries(query).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, String(value)]],
    );
    return ask("GET", `${route}?${new URLSearchParams(given as [string, string][])}`);
  }

  async function answer(work: Promise<object>): Promise<CallToolResult> {
    try {
      const text = JSON.stringify(await work);
      return { content: [{ type: "text", text }], structuredContent: JSON.parse(text) };
    } catch (error) {
      const cause = secrets.reduce((text, secret) => text.replaceAll(secret, "[masked]"), messageOf(error));
      return { isError: true, content: [{ type: "text", text: `Taintline has no result: ${cause}` }] };
    }
  }

  const since = (age?: number): number | undefined => age && Math.max(0, Math.round(Date.now() - age * HOUR_MS));

  server.registerTool(
    "scan_text",
    {
      description:
        "Checks a text for injected instructions. Gives a verdict, trust from 0 to 1, and findings with " +
        "[start, end) spans in UTF-16 code units. The verdict `unknown` means that it was not fully checked.",
      inputSchema: z.object({
        text: z.string().max(MAX_TEXT),
        channel: z.enum(["tool_result", "prompt"]).default("tool_result").describe("`prompt` for a user's own words"),
        task: z.string().max(MAX_TEXT).optional().describe("What the user asked for"),
      }),
      annotations,
    },
    ({ text, channel, task }) =>
      answer(ask<Decision>("POST", "playground", { kind: channel, text, task }).then(decisionView)),
  );
  server.registerTool(
    "list_sessions",
    {
      description: "Lists recorded agent sessions with their verdicts, newest first.",
      inputSchema: z.object({ verdict: z.enum([...SESSION_VERDICTS, "not_clean"]).optional(), hours, limit, before }),
      annotations,
    },
    ({ hours: age, ...query }) =>
      answer(
        read<SessionPage>("sessions", { ...query, since: since(age) }).then(({ sessions, next }) => ({
          sessions: sessions.map((each) => sessionView(each, names)),
          next,
        })),
      ),
  );
  server.registerTool(
    "get_session",
    {
      description: "Explains one session's verdict, and lists its newest decisions.",
      inputSchema: z.object({ session, limit, before }),
      annotations,
    },
    (query) =>
      answer(
        read<Timeline>("timeline", { ...query, session: names.resolve(query.session) }).then((timeline) =>
          timelineView(timeline, names),
        ),
      ),
  );
  server.registerTool(
    "get_report",
    {
      description: "Verifies the record, and reports on one session or on a period, by default the last 24 hours.",
      inputSchema: z.object({ session: session.optional(), hours }),
      annotations,
    },
    ({ session: name, hours: age }) =>
      answer(
        read<Report>("report", { format: "json", session: name && names.resolve(name), since: since(age) }).then(
          (report) => reportView(report, names),
        ),
      ),
  );
  return server;
}
