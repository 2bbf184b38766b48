import { BarController, BarElement, CategoryScale, Chart, LinearScale, Tooltip } from "chart.js";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "wouter";
import { number } from "../format.js";
import { useTheme } from "../theme.js";
import type { Tone } from "./badges.js";
import { Empty } from "./layout.js";
import { Text } from "./text.js";

Chart.register(BarController, BarElement, CategoryScale, LinearScale, Tooltip);

interface ColumnsProps {
  /** Says what the chart shows, to those who cannot see it. */
  readonly summary: string;
  readonly labels: readonly string[];
  readonly series: readonly { readonly name: string; readonly tone: Tone; readonly counts: readonly number[] }[];
}

/** Stacked columns, in the colours of the page. */
export function Columns({ summary, labels, series }: ColumnsProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<Chart<"bar">>(null);
  const theme = useTheme();

  useEffect(() => {
    if (!canvas.current) return;
    const made = new Chart<"bar">(canvas.current, { type: "bar", data: { datasets: [] } });
    chart.current = made;
    return () => made.destroy();
  }, []);

  useEffect(() => {
    if (!chart.current || !theme) return;
    const style = getComputedStyle(document.documentElement);
    const colour = (name: string): string => style.getPropertyValue(`--${name}`);
    const ticks = { color: colour("muted"), font: { family: style.fontFamily, size: 11 } };
    chart.current.data = {
      labels: [...labels],
      datasets: series.map(({ name, tone, counts }) => ({
        label: name,
        data: [...counts],
        backgroundColor: colour(`${tone}-bar`),
        maxBarThickness: 36,
      })),
    };
    chart.current.options = {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false },
      scales: {
        x: { stacked: true, grid: { display: false }, ticks: { ...ticks, maxRotation: 0, autoSkipPadding: 20 } },
        y: {
          stacked: true,
          border: { display: false },
          grid: { color: colour("line") },
          ticks: { ...ticks, precision: 0, maxTicksLimit: 5 },
        },
      },
    };
    chart.current.update();
  }, [labels, series, theme]);

  return (
    <div className="chart">
      <canvas ref={canvas} role="img" aria-label={summary} />
    </div>
  );
}

interface TalliesProps {
  readonly tallies: readonly { readonly name: string; readonly count: number }[];
  readonly link: (name: string) => string;
  readonly label?: (name: string) => string;
  readonly tone?: (name: string) => Tone;
}

/** Counts by name, each leading to its records. */
export function Tallies({ tallies, link, label = String, tone = () => "plain" }: TalliesProps): ReactNode {
  if (tallies.length === 0) return <Empty>None</Empty>;
  const most = Math.max(...tallies.map(({ count }) => count), 1);
  return (
    <ul className="tallies">
      {tallies.map(({ name, count }) => (
        <li key={name} className={tone(name)}>
          <Link href={link(name)}>
            <Text>{label(name)}</Text>
            <b>{number(count)}</b>
            <span className="bar" style={{ width: `${(100 * count) / most}%` }} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
