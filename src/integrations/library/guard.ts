import type { ConfigInput } from "../../core/config.js";
import type { Decision } from "../../core/decision.js";
import type { Detector } from "../../core/detection.js";
import type { Event } from "../../core/event.js";
import type { Approvals, Channels, HoldStatus, Traces, Waiting } from "../../core/gateway.js";
import type { JudgeProvider } from "../../detect/judge/index.js";
import { type AlertCallback, withCallbacks } from "../../forensics/alerts/callbacks.js";
import { openGateway } from "../../gateway.js";
import { parseConfig } from "../../policy/settings/index.js";
import { behind } from "./behind.js";
import { createMessageInspector, type MessageInspector } from "./message/inspector.js";

/** The settings of the configuration file, and what only code can supply. */
export interface GuardOptions extends Omit<ConfigInput, "server"> {
  /** Run beside the built-in detectors. */
  readonly customDetectors?: readonly Detector[];
  /** Answers in place of a judge endpoint. */
  readonly judgeProvider?: JudgeProvider;
  /** Called before `inspect` resolves, for each decision that raises an alert. */
  readonly onAlert?: AlertCallback | readonly AlertCallback[];
}

export interface Guard extends MessageInspector {
  /** Decides one event in the light of its session. Rejects with an InputError when the event is malformed. */
  inspect(event: Event): Promise<Decision>;
  /** What became of a held event, by its decision's id. Undefined when there is no such hold. */
  poll(id: string, waiting?: Waiting): Promise<HoldStatus | undefined>;
  /** The operator's side of held calls and quarantined items. Keep it, and `channels`, out of the agent's reach. */
  readonly approvals: Approvals;
  readonly channels: Channels;
  readonly traces: Traces;
  /** Flushes the record and stops the model process. */
  close(): Promise<void>;
}

/**
 * Resolves once the detectors are ready. Reads no settings from files or the environment.
 * @example
 * const guard = await createGuard();
 * const { action } = await guard.inspect({ session, kind: "prompt", content: request });
 */
export async function createGuard({
  customDetectors,
  judgeProvider,
  onAlert = [],
  ...settings
}: GuardOptions = {}): Promise<Guard> {
  const config = parseConfig(settings);
  const gateway = await openGateway(config, { detectors: customDetectors, judgeProvider, isPatient: true });
  const { runtime, inspect, poll, approvals, channels, traces, close } = gateway;
  const callbacks = [onAlert].flat();
  const guard = {
    ...createMessageInspector({ scanner: runtime.scanner, judge: runtime.judge, config }),
    inspect: withCallbacks((event) => inspect(event), callbacks, config.alerts),
    poll,
    approvals,
    channels,
    traces,
    close,
  };
  const alert = (event: Event, decision: Decision): Promise<Decision> =>
    withCallbacks(async () => decision, callbacks, config.alerts)(event);
  behind.set(guard, { gateway, alert: callbacks.length > 0 ? alert : undefined });
  return guard;
}
