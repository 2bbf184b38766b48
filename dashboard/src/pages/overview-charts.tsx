import type { ReactNode } from "react";
import { ACTIONS, type Action } from "../../../src/core/decision.js";
import type { Overview } from "../../../src/forensics/views.js";
import { ACTION_NAMES } from "../components/badges.js";
import { Columns, Tallies } from "../components/charts.js";
import { Card } from "../components/layout.js";
import { capitalised, counted, duration, words } from "../format.js";
import { searchLink } from "../links.js";

const TWO_DAYS_MS = 48 * 3_600_000;
const CATEGORIES_SHOWN = 6;

export function Activity({ overview }: { readonly overview: Overview }): ReactNode {
  const { series, since, until, decisions } = overview;
  const day = until - since > TWO_DAYS_MS ? ({ month: "short", day: "numeric" } as const) : {};
  const clock = new Intl.DateTimeFormat(undefined, { ...day, hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
  return (
    <Card title="Decisions over time">
      <Columns
        summary={`${counted(decisions, "decision")} over time, by action`}
        labels={series.map(({ time }) => clock.format(time))}
        series={ACTIONS.map((action) => ({
          name: ACTION_NAMES[action],
          tone: action,
          counts: series.map((step) => step[action]),
        }))}
      />
      <p className="legend">
        {ACTIONS.map((action) => (
          <span key={action} className={`key ${action}`}>
            {ACTION_NAMES[action]}
          </span>
        ))}
      </p>
    </Card>
  );
}

export function Latency({ latency }: Pick<Overview, "latency">): ReactNode {
  const used = latency.buckets.slice(
    latency.buckets.findIndex(({ count }) => count > 0),
    latency.buckets.findLastIndex(({ count }) => count > 0) + 1,
  );
  const marks = (["p50", "p95", "p99"] as const).flatMap((name) => {
    const ms = latency[name];
    return ms === undefined ? [] : [`${name} ${duration(ms)}`];
  });
  return (
    <Card title="Time to decide">
      <Columns
        summary={`Decisions by the time that they took: ${marks.join(", ")}`}
        labels={used.map(({ fromMs, toMs }) => (toMs === undefined ? `≥ ${duration(fromMs)}` : `< ${duration(toMs)}`))}
        series={[{ name: "Decisions", tone: "plain", counts: used.map(({ count }) => count) }]}
      />
      <p className="legend">
        {marks.map((mark) => (
          <span key={mark}>{mark}</span>
        ))}
      </p>
    </Card>
  );
}

export function Breakdowns({ overview, period }: { readonly overview: Overview; readonly period: string }): ReactNode {
  const label = (name: string): string => capitalised(words(name));
  const by = (filter: string) => (name: string) => searchLink({ [filter]: name, period });
  return (
    <div className="tiles breakdowns">
      <Card title="By action">
        <Tallies
          tallies={overview.byAction}
          link={by("action")}
          label={(action) => ACTION_NAMES[action as Action]}
          tone={(action) => action as Action}
        />
      </Card>
      <Card title="By gate">
        <Tallies tallies={overview.byGate} link={by("gate")} label={label} />
      </Card>
      <Card title="By deciding stage">
        <Tallies tallies={overview.byStage} link={by("stage")} label={label} />
      </Card>
      <Card title="By finding">
        <Tallies tallies={overview.byCategory.slice(0, CATEGORIES_SHOWN)} link={by("category")} label={label} />
      </Card>
    </div>
  );
}

export function WouldHave({ overview, period }: { readonly overview: Overview; readonly period: string }): ReactNode {
  return (
    <Card title="Would have been held or blocked, by tool">
      <p className="muted">The observe profile lets everything through. Another would have stopped these.</p>
      <Tallies
        tallies={overview.wouldHaveByTool}
        link={(tool) => searchLink({ only: "would_have", tool, period })}
        tone={() => "hold"}
      />
    </Card>
  );
}
