import type { Config } from "../../core/config.js";
import { DEFAULT_TENANT } from "../../core/event.js";
import type { Hold } from "../../core/store.js";
import { maskJson, maskSecrets } from "../../detect/sensitive/mask.js";
import { disarmed, lineOf, linkTo, namesOf, type Sighting } from "./alert.js";
import type { Burst } from "./table.js";

/** An alert as it leaves the gateway: names and Taintline's own words, all inert, and no content but a `hold`. */
export interface Notice extends Sighting {
  readonly id: string;
  readonly tenant: string;
  readonly count: number;
  readonly decision: string;
  readonly time: string;
  readonly link?: string;
  /** How many notices the rate limit has kept back since the last one. */
  readonly skipped?: number;
  /** Only for `json` webhooks. This is content, with secrets masked, and is not inert. */
  readonly hold?: HeldCall;
}

/** What a team's own app needs to put a held call to someone. */
export type HeldCall = Pick<Hold, "id" | "session" | "endUser" | "request" | "tool" | "arguments" | "expiresAt">;

export function wantsHolds({ format, holds }: Config["alerts"]["webhooks"][number]): boolean {
  return format === "json" && holds;
}

export function heldCallOf({ id, session, endUser, request, tool, arguments: args, expiresAt }: Hold): HeldCall {
  const masked = { request: request && maskSecrets(request), arguments: maskJson(args, maskSecrets) };
  return { id, session: maskSecrets(session), endUser, tool, ...masked, expiresAt };
}

export function noticeOf(alert: Burst, tenant: string, gatewayUrl: string | undefined, skipped: number): Notice {
  const { id, count, session, lastDecision: decision } = alert;
  const link = gatewayUrl && linkTo(gatewayUrl, tenant === DEFAULT_TENANT ? undefined : tenant, session, decision);
  const time = new Date(alert.lastTime).toISOString();
  return { id, tenant, ...disarmed(alert), count, decision, time, link, skipped: skipped || undefined };
}

function footnotesOf({ tenant, skipped }: Notice): string[] {
  return [
    ...(tenant === DEFAULT_TENANT ? [] : [`Tenant ${tenant}.`]),
    ...(skipped ? [`${skipped} more came too fast to be announced; the dashboard lists them.`] : []),
  ];
}

export function consoleLine(notice: Notice): string {
  return [lineOf(notice), ...footnotesOf(notice)].join(" ");
}

export function jsonMessage(notice: Notice): object {
  return { type: "taintline.alert", timestamp: notice.time, data: notice };
}

function plain(text: string): object {
  return { type: "plain_text", text: text.replaceAll("&", "&amp;").slice(0, 2000), emoji: false };
}

/** Slack reads no markup in `plain_text`. `text`, which it does read, holds only Taintline's own words. */
export function slackMessage(notice: Notice): object {
  const { title, count, reason, link } = notice;
  const text = count > 1 ? `${title}, ${count} times` : title;
  const fields = namesOf(notice).map(([label, name]) => plain(`${label}: ${name}`));
  const footer = [
    ...(link ? [{ type: "mrkdwn", text: `<${link.replaceAll("&", "&amp;")}|Open the session>`, verbatim: true }] : []),
    ...[notice.decision, ...footnotesOf(notice)].map(plain),
  ];
  const blocks = [
    { type: "header", text: plain(text) },
    { type: "section", text: plain(reason), fields },
    { type: "context", elements: footer },
  ];
  return { text, blocks, unfurl_links: false, unfurl_media: false };
}
