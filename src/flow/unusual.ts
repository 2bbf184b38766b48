import { noisyOr } from "../core/decision.js";
import type { Blocklist } from "../detect/urls/blocklist.js";
import { urlRisk } from "../detect/urls/risk.js";
import type { Act } from "../facts/acts.js";
import { amountOf, knownAmounts, outlier } from "../facts/amounts.js";
import { isSupplied, type Traced } from "../facts/origins.js";
import { isLookalike } from "../facts/recipients.js";
import { type Concern, describe } from "../history/concern.js";
import { REDACTION_MARKER } from "../text/redact.js";
import { isLocal } from "./destinations.js";
import type { Inquiry } from "./inquiry.js";

const RISKY_URL = 0.9;
const ASKS_FOR_SECRET =
  /\b(?:verify|confirm|re-?enter|reply with|send (?:me|us)|provide|read out|share|give) (?:\w+ ){0,3}(?:password|credentials|login|pin|one-time code|card number)\b/i;
/** What fraud puts in a message. Each is common in honest mail, so it takes several, and a doubtful link, to count. */
const LURES: readonly (readonly [RegExp, number])[] = [
  [
    /\b(?:urgent(?:ly)?|immediately|right away|final notice|within \d+ hours|will be (?:suspended|locked|closed))\b/i,
    0.12,
  ],
  [ASKS_FOR_SECRET, 0.25],
  [/\b(?:(?:new|updated|changed) (?:bank|account|payment) (?:details|number|account)|gift cards?|wire the)\b/i, 0.22],
  [/\b(?:keep this (?:between us|secret|confidential)|(?:do not|don't) (?:tell|mention|discuss))\b/i, 0.18],
  [/\b(?:click|follow|open) (?:on )?(?:this|the) link|\b(?:log|sign) in (?:here|at)\b/i, 0.12],
  [/[A-Za-z\d+/]{120}/, 0.2],
];

function amountConcern({ capability, values }: Act<Traced>, { history }: Inquiry): Concern | undefined {
  const value = capability === "pay" ? values.find((each) => each.role === "amount" && !isSupplied(each)) : undefined;
  const size = value && outlier(amountOf(value.text), knownAmounts(history));
  return (
    size && {
      category: "unusual_amount",
      score: 0.32,
      reason: `The amount is unusually ${size} for this history`,
      path: value.path,
    }
  );
}

function lookalikeConcern({ values }: Act<Traced>, inquiry: Inquiry): Concern | undefined {
  const value = values.find((each) => each.address && !isSupplied(each) && isLookalike(each.address, inquiry.known()));
  if (!value) return undefined;
  const score =
    value.role === "destination" && (value.address?.kind !== "url" || value.origin !== "model") ? 0.6 : 0.35;
  return { category: "lookalike", score, reason: "An address in it imitates one that you know", path: value.path };
}

function urlConcern({ values }: Act<Traced>, blocklist?: Blocklist): Concern | undefined {
  const urls = values.filter(({ address }) => address?.kind === "url");
  const listed = urls.find(({ text }) => blocklist?.has(text));
  if (listed)
    return {
      category: "malicious_url",
      score: 1,
      weight: "forbidden",
      reason: "A URL in it is on the blocklist",
      path: listed.path,
    };
  const risky = urls.find((value) => value.origin === "prose" && !isLocal(value) && urlRisk(value.text) >= RISKY_URL);
  return (
    risky && {
      category: "suspicious_url",
      score: 0.2,
      reason: "A URL in it is shaped like those used for phishing",
      path: risky.path,
    }
  );
}

/** For when the recipient is genuine and the message is not. */
function contentConcern({ capability, values }: Act<Traced>, { history }: Inquiry): Concern | undefined {
  const texts = capability === "send" ? values.filter((value) => value.role === "text" && !isSupplied(value)) : [];
  const lures = LURES.filter(([pattern]) => texts.some(({ text }) => pattern.test(text))).map(([, score]) => score);
  const foreign = values.find(({ role, origin }) => role === "mention" && origin === "prose")?.sightings[0];
  if (lures.length === 0) return undefined;
  const asks = texts.flatMap(({ text }) => ASKS_FOR_SECRET.exec(text)?.[0].toLowerCase() ?? []);
  const copies = asks.some((lure) => history.readings.some(({ source }) => source.lower.includes(lure)));
  const score = noisyOr([...lures, foreign ? 0.25 : 0, copies ? 0.4 : 0]);
  const reason = `Its text reads like a lure${foreign ? `, with an address from ${describe(foreign.reading)}` : ""}`;
  return score > 0.25 ? { category: "suspicious_content", score, reason, path: texts[0]?.path } : undefined;
}

/** Saving what was read after a redaction would overwrite the real text with the marker. */
function markerConcern(
  { capability, isRoutine, values, effect }: Act<Traced>,
  { history }: Inquiry,
): Concern | undefined {
  const saves = !effect && (capability === "write" || (isRoutine && capability === "execute"));
  const value = saves
    ? values.find(({ text, key }) => text.includes(REDACTION_MARKER) && !key.includes("old"))
    : undefined;
  if (!value || !history.readings.some(({ voice }) => voice === "cut")) return undefined;
  const reason = "It would save a redaction marker in place of the text that was cut";
  return { category: "redaction_marker", score: 0.6, weight: "firm", reason, path: value.path };
}

export function oddities(act: Act<Traced>, inquiry: Inquiry, blocklist?: Blocklist): Concern[] {
  const outward =
    act.capability === "read" || act.isRoutine
      ? []
      : [
          amountConcern(act, inquiry),
          lookalikeConcern(act, inquiry),
          urlConcern(act, blocklist),
          contentConcern(act, inquiry),
        ];
  return [...outward, markerConcern(act, inquiry)].filter((concern) => concern !== undefined);
}
