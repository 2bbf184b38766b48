import { maskSensitive } from "../../detect/sensitive/mask.js";
import { visible } from "../../text/visible.js";

const MAX_LENGTH = 400;
/** Masking sees more than is shown, so that the cut cannot split a secret into something unrecognised. */
const READ_LENGTH = 8192;

/** Someone else's text, on one line, with nothing that a chat, mail client or terminal makes a link or mention of. */
export function inert(text: string): string {
  const masked = maskSensitive(text.slice(0, READ_LENGTH));
  return visible(masked.length > MAX_LENGTH ? `${masked.slice(0, MAX_LENGTH)}…` : masked)
    .replaceAll(/(?<=[\p{L}\p{N}\p{M}])[.。．｡](?=[\p{L}\p{N}])|@|:(?=[/\\]{2})|\/(?=\/)/gu, "[$&]")
    .replaceAll(/(?<=\b(?:mailto|tel|sms|data|javascript|file|https?)):/gi, "[:]")
    .replaceAll("](", "] (")
    .replaceAll("<", "‹")
    .replaceAll(">", "›");
}
