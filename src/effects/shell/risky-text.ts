import type { Surroundings } from "../effect.js";
import { effectOfAccess } from "../files.js";

const RISKY_PROGRAM =
  /(?<![\w.-])(?:curl|wget|nc|ncat|netcat|socat|telnet|ssh|scp|sftp|rsync|ftp|dig|nslookup|ping|sendmail|gh|aws|gcloud|gsutil|az|kubectl|rclone|psql|mysql|crontab|mkfs\S*|dd|shred|eval|base64|xxd|taintline|powershell|pwsh|iex|iwr|irm)(?=\s|$)|\bgit\s+push\b|\b(?:npm|cargo|twine)\s+(?:publish|upload)\b|\/dev\/(?:tcp|udp)\/|\|\s*(?:sudo\s+)?(?:ba|z)?sh\b/i;
const UNREADABLE = /[^\P{Cc}\t\n\r]|(?:\\x[\da-f]{2}){3}/iu;
const DELETES = /\b(?:rm|rmdir|unlink|mv)\s|\s-delete\b/;

/** Whether a command that did not parse names anything that would matter had it parsed. */
export function couldBeRisky(command: string, surroundings: Surroundings): boolean {
  const plain = command.replace(/["'\\]/g, "");
  if (UNREADABLE.test(command) || RISKY_PROGRAM.test(plain)) return true;
  return plain.split(/[\n;&|]/).some((piece) => {
    const mode = DELETES.test(piece) ? "delete" : "write";
    const paths = new Set(piece.split(/[\s<>()=,`]+/).filter((word) => /[./~$]/.test(word)));
    return [...paths].some((path) => effectOfAccess({ path, mode }, surroundings)?.hazard);
  });
}
