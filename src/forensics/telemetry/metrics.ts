import { AggregatorRegistry } from "prom-client";
import { BOUNDS, type Durations, type JudgeSpend, type Readings } from "./meter.js";

const DURATION = "taintline_decision_duration_seconds";

export interface Levels {
  readonly faults: number;
  /** Absent while the database is away. */
  readonly openAlerts?: number;
}

interface Sample {
  readonly labels: object;
  readonly value: number;
  readonly metricName?: string;
}

function histogramOf(gate: string, { counts, sum }: Durations): Sample[] {
  let total = 0;
  const buckets = BOUNDS.map((bound, index) => {
    total += counts[index] ?? 0;
    return {
      metricName: `${DURATION}_bucket`,
      labels: { gate, le: bound === Infinity ? "+Inf" : bound },
      value: total,
    };
  });
  return [
    ...buckets,
    { metricName: `${DURATION}_sum`, labels: { gate }, value: sum },
    { metricName: `${DURATION}_count`, labels: { gate }, value: total },
  ];
}

function metric(type: string, name: string, help: string, values: readonly Sample[]): object {
  return { type, name, help, values, aggregator: "sum" };
}

/** In Prometheus's text format. */
export async function renderMetrics(
  readings: Readings,
  { faults, openAlerts }: Levels,
): Promise<{ type: string; text: string }> {
  const decisions = [...readings.decisions].map(([key, value]) => {
    const [gate, action, would_have, stage, status] = key.split(" ");
    return { labels: { gate, action, would_have, stage, status }, value };
  });
  const durations = [...readings.durations].flatMap(([gate, spread]) => histogramOf(gate, spread));
  const deliveries = Object.entries(readings.deliveries).map(([result, value]) => ({ labels: { result }, value }));
  const judged = (label: string, ...keys: (keyof JudgeSpend)[]): Sample[] =>
    [...readings.judge].flatMap(([purpose, spend]) =>
      keys.map((key) => ({ labels: { purpose, [label]: key }, value: spend[key] })),
    );
  const level = (value?: number): Sample[] => (value === undefined ? [] : [{ labels: {}, value }]);
  // The library's way to make a registry from numbers that were counted elsewhere.
  const registry = AggregatorRegistry.aggregate([
    [
      metric("counter", "taintline_decisions_total", "Decisions made", decisions),
      metric("histogram", DURATION, "Time taken to decide", durations),
      metric(
        "counter",
        "taintline_judge_requests_total",
        "Requests to the judge",
        judged("result", "answered", "failed"),
      ),
      metric("counter", "taintline_judge_tokens_total", "Tokens spent on the judge", judged("type", "input", "output")),
      metric("counter", "taintline_webhook_deliveries_total", "Alerts sent to webhooks", deliveries),
      metric("gauge", "taintline_open_alerts", "Alerts that nobody has closed", level(openAlerts)),
      metric("gauge", "taintline_faults", "Parts of the gateway that are failing", level(faults)),
    ],
  ]);
  return { type: registry.contentType, text: await registry.metrics() };
}
