import { z } from "zod";
import type { Config } from "../../../core/config.js";
import { type Finding, SEVERITIES } from "../../../core/decision.js";
import type { Scanner } from "../../../core/detection.js";
import { InputError } from "../../../core/errors.js";
import { frozen } from "../../../core/frozen.js";
import { checkDepth, MAX_BYTES } from "../../../core/json.js";
import type { Judge } from "../../../detect/judge/index.js";
import { decide, NOTHING_FOUND } from "../../../policy/decide.js";
import { MessageAudit } from "./audit.js";
import { canonicalHash } from "./hash.js";
import type { Message, MessageInspection } from "./inspection.js";

export interface MessageInspector {
  /** Changes, holds and remembers nothing but a line of the audit. Rejects only a malformed message. */
  inspectMessage(message: Message): Promise<MessageInspection>;
  /** The audit of `inspectMessage` as JSON Lines, oldest first. */
  exportMessageAudit(): string;
}

const name = z.string().min(1).max(512);
const messageSchema = z.strictObject({
  sender: name,
  recipient: name,
  id: name,
  content: z.unknown().refine((value) => value !== undefined, "Required"),
  metadata: z.looseObject({}).optional(),
});

function checkedHash(message: Message): string {
  const { error } = messageSchema.safeParse(message);
  if (error) throw new InputError(`Not a message: ${z.prettifyError(error)}`);
  checkDepth(message, 0);
  const { sha256, bytes } = canonicalHash(message);
  if (bytes > MAX_BYTES) throw new InputError(`The message is larger than ${MAX_BYTES / 2 ** 20} MB`);
  return sha256;
}

/** By severity, then exfiltration before the rest, then by detector and category, then as found. */
function primaryOf(findings: readonly Finding[]): Finding | undefined {
  const weight = ({ severity, category }: Finding): number =>
    2 * SEVERITIES.indexOf(severity) + Number(category === "data_exfiltration");
  const order = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return findings.toSorted(
    (a, b) => weight(b) - weight(a) || order(a.detector, b.detector) || order(a.category, b.category),
  )[0];
}

/** `config` is read at each call, so a getter follows a reload. */
export function createMessageInspector(parts: {
  readonly scanner: Scanner;
  readonly judge?: Judge;
  readonly config: Config;
}): MessageInspector {
  const audit = new MessageAudit();
  return {
    async inspectMessage(message) {
      const started = performance.now();
      const sha256 = checkedHash(message);
      const { id, sender, recipient, content } = message;
      const { config, scanner, judge } = parts;
      const context = { channel: "agent_message", deadline: started + config.detectors.deadlineMs } as const;
      const scan = config.detectors.enabled ? await scanner(content, context) : NOTHING_FOUND;
      const { status, verdict, trust, stage, findings, failures = [] } = decide("read", scan, config);
      const finding = primaryOf(findings);
      const inspection: MessageInspection = {
        ...{ id, sender, recipient, status, verdict, trust, stage },
        ...(finding && { finding }),
        findings,
        sha256,
        promptVersions: { ...judge?.promptVersions },
        durationMs: Math.round((performance.now() - started) * 1000) / 1000,
        failures,
      };
      audit.add(inspection);
      return frozen(inspection);
    },
    exportMessageAudit: () => audit.toJsonLines(),
  };
}
