import { deciderOf } from "../../core/decision.js";
import type { Entry, Graph, OriginView, Reasoning } from "../views.js";
import type { SessionReport } from "./build.js";
import { type Content, html, type Markup } from "./markup.js";
import { badge, codes, facts, table, when } from "./parts.js";

const CHOSEN_BY: Readonly<Record<OriginView["origin"], string>> = {
  operator: "the operator",
  user: "the user",
  record: "a record",
  prose: "untrusted text",
  directive: "an instruction in untrusted text",
  model: "the model",
};

function originRow({ path, value, origin, source }: OriginView): Content[] {
  const name = source?.from ?? source?.tool;
  return [codes([path.join(".") || "(all)"]), value, [CHOSEN_BY[origin], name && html`, from ${codes([name])}`]];
}

function evidence(entry: Entry): Content {
  const { findings, failures, passages, origins, excerpt } = entry;
  const reasons = [
    ...findings.map(
      ({ category, severity, reason }) => html`<li>${reason} <span class="soft">(${category}, ${severity})</span></li>`,
    ),
    ...failures.map(({ detector, reason }) => html`<li>Not checked by ${detector}: ${reason}</li>`),
  ];
  const spans = passages.map(({ before, span, after }) => html`<pre>${before}<mark>${span}</mark>${after}</pre>`);
  const text = entry.arguments ?? (spans.length > 0 ? undefined : excerpt);
  return [
    reasons.length > 0 && html`<ul>${reasons}</ul>`,
    spans,
    text && html`<pre>${text}</pre>`,
    entry.arguments !== undefined && table(["Argument", "Value", "Chosen by"], origins.map(originRow)),
    facts([
      ["Source", entry.source !== entry.tool && entry.source !== entry.from && entry.source && codes([entry.source])],
      ["Decided by", entry.action !== "allow" && deciderOf(entry)],
      ["MCP server", entry.server],
      ["Goes to", codes(entry.destinations)],
      ["User's request", entry.request],
      ["Campaign", entry.campaign],
      ["End user", entry.action !== "allow" && entry.endUser],
      ["Trace id", entry.action !== "allow" && entry.traceId],
      ["Note", entry.note],
      ["Content", entry.kept === "erased" && "erased"],
    ]),
  ];
}

function article(entry: Entry, { suspected, wentThrough }: Reasoning): Markup {
  const { sequence, time, id, kind, tool, from, agent, actor, action, wouldHave } = entry;
  const marks = [
    action,
    wouldHave && `would have: ${wouldHave}`,
    entry.status === "uninspected" && "uninspected",
    entry.falseAlarm === "marked" && "false alarm",
    sequence === suspected?.sequence && "suspected turn",
    wentThrough.includes(sequence) && "went through",
  ].filter((mark) => typeof mark === "string");
  const who = [
    from && html` from ${codes([from])}`,
    agent && html` (${codes([agent])})`,
    actor && html` by ${codes([actor])}`,
  ];
  return html`<article class="${action !== undefined && action !== "allow" && "flagged"}">
<p><b>${kind.replaceAll("_", " ")}</b> ${tool && codes([tool])}${who} ${marks.map((mark) => [badge(mark), " "])}<br>
<span class="soft">${when(time)} · record ${sequence} · ${id}</span></p>${evidence(entry)}</article>\n`;
}

function ways({ nodes, edges }: Graph): Content {
  const step = (id: string): Content => {
    const node = nodes.find((each) => each.id === id);
    const { role, label = "", action, session } = node ?? {};
    return html`<span class="step"><span class="soft">${role}</span> ${codes([label])}${session && html` in ${codes([session])}`}</span> ${action && action !== "allow" && badge(action)}`;
  };
  const rows = edges.map(
    ({ from, to, label }) =>
      html`<p class="way">${step(from)} → ${step(to)} ${label && html`<span class="soft">(${label})</span>`}</p>`,
  );
  return rows.length > 0 && html`<h3>From origin to action</h3>${rows}`;
}

function comparison({ suspected, before, after, added }: Reasoning): Content {
  const row = (label: string, key: "tools" | "destinations"): Content[] => [
    label,
    ...[before, after, added].map((behaviour) => codes(behaviour[key]) || "none"),
  ];
  const rows = [row("Tools", "tools"), row("Destinations", "destinations")];
  return (
    suspected &&
    html`<h3>Around the suspected turn (record ${suspected.sequence})</h3>${table(["", "Before", "After", "New"], rows)}`
  );
}

export function sessionSection({ session, reasoning, graph, entries, leftOut }: SessionReport): Markup {
  const { verdict, confidence, firstTime, lastTime, events, flagged, stopped, agents } = session;
  return html`<section><h2>Session <bdi>${session.session}</bdi> ${badge(verdict)}</h2>
<p>${reasoning.summary}</p>
${facts([
  ["Confidence", `${Math.round(confidence * 100)}%`],
  ["Active", `${when(firstTime)} to ${when(lastTime)}`],
  ["Decisions", `${events}, of which ${flagged} flagged and ${stopped} held or blocked`],
  ["Agents", codes(agents)],
])}
${reasoning.advice.length > 0 && html`<h3>What to do</h3><ol>${reasoning.advice.map((advice) => html`<li>${advice}</li>`)}</ol>`}
${comparison(reasoning)}${ways(graph)}
<h3>Timeline</h3>${leftOut > 0 && html`<p class="soft">Decisions not shown: ${leftOut}.</p>`}
${entries.map((entry) => article(entry, reasoning))}</section>\n`;
}
