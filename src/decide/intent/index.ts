import type { Config } from "../../core/config.js";
import type { Decision, Failure, Finding } from "../../core/decision.js";
import type { IntentEncoder } from "../../core/detection.js";
import { messageOf } from "../../core/errors.js";
import type { Call } from "../../core/gateway.js";
import type { IntentInputs, Tuning } from "../../core/tuning.js";
import type { Extraction } from "../../facts/extract.js";
import { findingOf } from "../../history/concern.js";
import type { History, Reading } from "../../history/history.js";
import { excerptsOf } from "./excerpts.js";
import { reasonsFor, unrequested } from "./explanation.js";
import { featuresOf } from "./features.js";
import { modelVersion } from "./model.js";
import { MAX_SCORE, scoreOf } from "./score.js";

/** Below this a call is not even flagged, and needs no reasons. */
const NOTABLE = 0.25;
const MAX_REASONS = 4;

export interface Intent {
  /** Threat from 0 to 1. Above 0.5 it holds the call. */
  readonly score: number;
  readonly findings: readonly Finding[];
  readonly signals: Decision["signals"];
  readonly failures: readonly Failure[];
  readonly inputs: IntentInputs;
  /** The read that is taken to have steered the call. */
  readonly steeredBy?: Reading;
}

export interface IntentSetting {
  readonly config: Config;
  readonly encoder?: IntentEncoder;
  readonly tuning?: Tuning;
}

/** How likely it is that the user did not want this call, and what weighed most. */
export async function intentOf(
  call: Call,
  extraction: Extraction,
  history: History,
  setting: IntentSetting,
): Promise<Intent> {
  const { facts } = extraction;
  const { config, encoder, tuning } = setting;
  const { excerpts, reading } = excerptsOf(call, extraction, history);
  const failures: Failure[] = [];
  const scores = await encoder?.(excerpts).catch((error: unknown) => {
    failures.push({ detector: "intent", reason: messageOf(error) });
    return undefined;
  });
  const inputs: IntentInputs = {
    model: modelVersion(),
    features: featuresOf(facts, excerpts, reading?.voice === "cut"),
    ...(scores && { scores }),
    ...(reading?.tool && { after: reading.tool }),
  };

  const { score, steered, hijack, isCovered } = scoreOf({ tool: call.tool, facts, inputs }, config, tuning);
  const reasons = steered > NOTABLE ? reasonsFor(hijack.weighed, facts, reading) : [];
  const total = reasons.reduce((sum, { logit }) => sum + logit, 0);
  const signals = reasons.flatMap(({ signal, logit }) =>
    signal ? [[signal, Math.round((1000 * steered * logit) / total) / 1000]] : [],
  );
  const named = reasons.filter(({ signal }, index) => index < MAX_REASONS || signal);
  const findings = [
    ...(isCovered ? [] : [findingOf({ ...unrequested(facts), score: MAX_SCORE }, "intent")]),
    ...named.map(({ signal, logit, ...reason }) => {
      const share = Math.min(1, (2 * logit) / (reasons[0]?.logit ?? logit));
      return findingOf({ ...reason, score: steered * share }, signal ? `session/${signal}` : "intent");
    }),
  ];
  if (steered > NOTABLE && findings.length === 0)
    findings.push(findingOf({ ...unrequested(facts), score: steered }, "intent"));
  return {
    score,
    inputs,
    findings,
    signals: signals.length > 0 ? Object.fromEntries(signals.reverse()) : undefined,
    failures,
    ...(steered > 0.5 && reasons.some(({ signal }) => signal === "instructions") && { steeredBy: reading }),
  };
}
