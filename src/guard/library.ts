import type { ConfigInput } from "../core/config.js";
import type { Decision } from "../core/decision.js";
import type { Detector } from "../core/detection.js";
import type { Event } from "../core/event.js";
import type { Approvals } from "../core/gateway.js";
import type { JudgeProvider } from "../detect/judge/index.js";
import { parseConfig } from "../policy/settings.js";
import { createMessageInspector, type MessageInspector } from "./message.js";
import { openGateway } from "./open.js";

/** The settings of the configuration file, and what only code can supply. */
export interface GuardOptions extends Omit<ConfigInput, "server"> {
  /** Run beside the built-in detectors. */
  readonly customDetectors?: readonly Detector[];
  /** Answers in place of a judge endpoint. */
  readonly judgeProvider?: JudgeProvider;
}

export interface Guard extends MessageInspector {
  /** Decides one event in the light of its session. Rejects with an InputError when the event is malformed. */
  inspect(event: Event): Promise<Decision>;
  /** The operator's side of held calls. Keep it out of the agent's reach. */
  readonly approvals: Approvals;
  /** Flushes the record and stops the model process. */
  close(): Promise<void>;
}

/** Resolves once the detectors are ready. Reads no settings from files or the environment. */
export async function createGuard({ customDetectors, judgeProvider, ...settings }: GuardOptions = {}): Promise<Guard> {
  const config = parseConfig(settings);
  const { runtime, inspect, approvals, close } = await openGateway(config, {
    detectors: customDetectors,
    judgeProvider,
  });
  return {
    ...createMessageInspector({ scanner: runtime.scanner, judge: runtime.judge, config }),
    inspect,
    approvals,
    close,
  };
}
