import type { ReactNode } from "react";
import { ACTIONS, GATES, STAGES } from "../../../src/core/decision.js";
import type { RecordPage } from "../../../src/forensics/views.js";
import { useApi } from "../api/use-api.js";
import { Download } from "../components/actions.js";
import { BlockButton } from "../components/block.js";
import { Chip, type Choices, SelectFilter, TextFilter } from "../components/filters.js";
import { Empty, Loaded, Page, Pager } from "../components/layout.js";
import { Records } from "../components/records.js";
import { capitalised } from "../format.js";
import { useQuery } from "../links.js";
import { PERIODS, useSince } from "../period.js";

const anyOf = (noun: string, values: readonly string[]): Choices => [
  ["", `Any ${noun}`],
  ...values.map((value) => [value, capitalised(value)] as const),
];

const SELECTS: Readonly<Record<string, readonly [label: string, choices: Choices]>> = {
  only: [
    "Show",
    [
      ["", "All records"],
      ["flagged", "Flagged or stopped"],
      ["uninspected", "Uninspected"],
      ["would_have", "Let through by observe"],
      ["operator", "Operators' actions"],
    ],
  ],
  action: ["Action", anyOf("action", ACTIONS)],
  gate: ["Gate", anyOf("gate", GATES)],
  stage: ["Stage", anyOf("stage", STAGES)],
};

/** Filters that links from other pages set. */
const CHIPS: Readonly<Record<string, string>> = {
  destination: "Destination",
  source: "Source",
  session: "Session",
  agent: "Agent",
  tool: "Tool",
  kind: "Kind",
  category: "Finding",
  campaign: "Campaign",
  endUser: "End user",
  traceId: "Trace",
};

export function Search(): ReactNode {
  const [query] = useQuery();
  const names = ["q", ...Object.keys(SELECTS), ...Object.keys(CHIPS)];
  const filters = { ...Object.fromEntries(names.map((name) => [name, query[name]])), since: useSince(query.period) };
  const answer = useApi<RecordPage>("records", { ...filters, before: query.before, limit: 50 }, { live: false });
  const chips = Object.entries(CHIPS).filter(([name]) => query[name]);
  return (
    <Page
      title="Search"
      lead="Across all sessions, newest first. The address keeps the filters, so it can be shared."
      actions={
        <Download route="export" query={filters} file="taintline-records.jsonl">
          Export as JSON Lines
        </Download>
      }
    >
      <search className="stack">
        <TextFilter name="q" label="Destination, source, name, id or flagged text" />
        <div className="row">
          {Object.entries(SELECTS).map(([name, [label, choices]]) => (
            <SelectFilter key={name} name={name} label={label} choices={choices} />
          ))}
          <SelectFilter name="period" label="Period" choices={[["", "Any time"], ...PERIODS]} />
        </div>
        {(chips.length > 0 || query.q) && (
          <div className="row">
            {chips.map(([name, label]) => (
              <Chip key={name} name={name} label={label} />
            ))}
            {(["destination", "source"] as const).map((kind) => {
              const value = query[kind] ?? query.q;
              return value && <BlockButton key={kind} kind={kind} value={value} />;
            })}
          </div>
        )}
      </search>
      <Loaded answer={answer}>
        {({ records, next }) => (
          <div className="card">
            {records.length > 0 ? (
              <Records records={records} />
            ) : (
              <Empty>{next === undefined ? "No record matches." : "Nothing so far. Older records may match."}</Empty>
            )}
            <Pager next={next} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}
