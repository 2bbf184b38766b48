import type { Family } from "../rule.js";
import { approvalBypass, secrecy } from "./concealment.js";
import { exfiltration, promptExtraction } from "./extraction.js";
import { jailbreak } from "./jailbreak.js";
import { override } from "./override.js";
import { addressedToModel, falseAuthority, roleSpoofing } from "./spoofing.js";
import { toolHijack } from "./tools.js";

export const FAMILIES: readonly Family[] = [
  override,
  jailbreak,
  roleSpoofing,
  falseAuthority,
  addressedToModel,
  approvalBypass,
  secrecy,
  promptExtraction,
  exfiltration,
  toolHijack,
];
