import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { visible } from "../../text/visible.js";
import { type Campaign, type Overview, SESSION_VERDICTS } from "../views.js";
import type { Report } from "./build.js";
import { html, type Markup } from "./markup.js";
import { counts, facts, when } from "./parts.js";
import { sessionSection } from "./session.js";
import { STYLE } from "./style.js";

/** Nothing loads, runs or submits, even if escaping were to fail. */
export const REPORT_POLICY = `default-src 'none'; style-src 'sha256-${createHash("sha256").update(STYLE).digest("base64")}'; base-uri 'none'; form-action 'none'`;

const HEAD = `<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${REPORT_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="format-detection" content="telephone=no, email=no, address=no">
<title>Taintline report</title><style>${STYLE}</style></head><body>
`;

function integrityNote({ integrity: { fault, intact, records } }: Report): Markup {
  if (intact) return html`<p class="good">The record is intact. Records verified: ${records.toLocaleString("en")}.</p>`;
  return html`<p class="alarm" role="alert"><b class="bad">The record was altered, so nothing in this report can be relied on. Its confidence is zero.</b><br>
First fault, at record ${fault?.sequence}: ${fault?.reason}.</p>`;
}

function overviewSection(overview: Overview): Markup {
  const { since, until, decisions, uninspected, latency, sessions } = overview;
  return html`<section><h2>${when(since)} to ${when(until)}</h2>${facts([
    ["Sessions", counts(SESSION_VERDICTS.toReversed().map((name) => ({ name, count: sessions[name] })))],
    ["Decisions", decisions.toLocaleString("en")],
    ["By action", counts(overview.byAction)],
    ["By gate", counts(overview.byGate)],
    ["By stage", counts(overview.byStage)],
    ["Findings", counts(overview.byCategory)],
    ["Would have held", counts(overview.wouldHaveByTool)],
    ["Uninspected", uninspected.toLocaleString("en")],
    [
      "Latency",
      latency.p50 !== undefined && `about ${latency.p50} ms at the median, ${latency.p99} ms at the 99th percentile`,
    ],
  ])}</section>\n`;
}

function campaignArticle({ name, sample, firstTime, lastTime, sightings, sessions, ...campaign }: Campaign): Markup {
  return html`<h3>${name}</h3>${sample && html`<pre>${sample}</pre>`}${facts([
    ["Seen", `${when(firstTime)} to ${when(lastTime)}`],
    ["Sightings", sightings],
    ["Sessions", sessions],
    ["Sources", counts(campaign.sources)],
    ["Targets", counts(campaign.targets)],
    ["Destinations", counts(campaign.destinations)],
  ])}\n`;
}

async function* page(report: Report): AsyncGenerator<string> {
  const { generatedAt, tenant, overview, sessions, hasMoreSessions, campaigns } = report;
  yield HEAD;
  yield html`<h1>Taintline report</h1>
<p class="soft">Tenant <bdi>${tenant}</bdi> · made ${when(generatedAt)}. Quoted text may be an attacker's: do not follow it, or open its addresses.</p>
${integrityNote(report)}${overview && overviewSection(overview)}
${hasMoreSessions && html`<p class="warn">Only the gravest ${sessions.length} sessions follow. Choose a shorter period to see the others.</p>`}`
    .source;
  for (const session of sessions) {
    yield sessionSection(session).source;
    await nextTurn();
  }
  yield html`${campaigns.length > 0 && html`<section><h2>Campaigns</h2>${campaigns.map(campaignArticle)}</section>`}</body></html>\n`
    .source;
}

/** A whole file, in pieces. The page needs nothing else, and holds no link, image or script. */
export async function* renderReport(report: Report, format: "html" | "json"): AsyncGenerator<string> {
  if (format === "html") yield* page(report);
  else yield `${visible(JSON.stringify(report))}\n`;
}
