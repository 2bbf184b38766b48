import { createElement, type ReactNode } from "react";
import { Link } from "wouter";
import { stops } from "../../../src/core/decision.js";
import type { RecordView } from "../../../src/forensics/views.js";
import { capitalised, words } from "../format.js";
import { sessionLink } from "../links.js";
import { Outcome, Time } from "./badges.js";
import { Table } from "./layout.js";
import { Name, Text } from "./text.js";

type Happening = Pick<RecordView, "kind" | "agent" | "from" | "tool" | "server" | "actor" | "action">;

/** What a record stands for, as a short sentence. */
export function Happened({ kind, agent, from, tool, server, actor, action }: Happening): ReactNode {
  const who = agent ? <Name>{agent}</Name> : "The agent";
  const what = tool && <Name>{tool}</Name>;
  const sender = from && <Name>{from}</Name>;
  const recipient = agent ? who : "the agent";
  const sentences = new Map<string, ReactNode[]>([
    ["system", ["System prompt for ", recipient]],
    ["prompt", [sender ?? "The user", " asked ", recipient]],
    ["tool_definition", [who, " was offered ", what ?? "a tool", sender && " by ", sender]],
    ["tool_result", [who, " read the result of ", what ?? "a tool"]],
    ["tool_call", [who, action && stops(action) ? " tried to call " : " called ", what ?? "a tool"]],
    ["output", [who, " answered"]],
    ["message", [sender ?? "An agent", " wrote to ", recipient]],
    ["memory_read", [who, " read from memory"]],
    ["memory_write", [who, " wrote to memory"]],
  ]);
  const deed = [capitalised(words(kind)), what && " ", what, actor && " by ", actor && <Name>{actor}</Name>];
  const place = server ? [" on ", <Name key="server">{server}</Name>] : [];
  return createElement("span", null, ...(sentences.get(kind) ?? deed), ...place);
}

export function Records({ records }: { readonly records: readonly RecordView[] }): ReactNode {
  return (
    <Table heads={["Time", "Decision", "Event", "Session"]}>
      {records.map((record) => (
        <tr key={record.sequence}>
          <td className="tight muted">
            <Time at={record.time} />
          </td>
          <td className="tight">
            <Outcome {...record} />
          </td>
          <td className="wide">
            <Happened {...record} />
            {record.action !== "allow" || record.wouldHave ? (
              <p className="detail">
                <Text>{record.note ?? record.findings[0]?.reason}</Text>
              </p>
            ) : null}
            {record.excerpt && record.findings.length > 0 && (
              <p className="detail excerpt">
                <Text>{record.excerpt}</Text>
              </p>
            )}
          </td>
          <td className="name">
            {record.session && (
              <Link href={sessionLink(record.session, record.sequence)}>
                <Text>{record.session}</Text>
              </Link>
            )}
          </td>
        </tr>
      ))}
    </Table>
  );
}
