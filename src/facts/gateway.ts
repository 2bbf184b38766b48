import type { Own } from "../core/gateway.js";
import { type Json, textOf } from "../core/json.js";
import { decodingsOf } from "../text/decodings.js";
import { fold } from "../text/fold.js";

const THIS_MACHINE = String.raw`(?:localhost\.?|127(?:\.\d+){1,3}|0(?:\.0){0,3}|0x7f[\da-fx.]*|0177[\d.]*|2130706433|::1?\]?|::ffff:[\da-f.:]+\]?|host\.docker\.internal)`;
const OPERATOR_ROUTE = /\/api\/v1\/(?:holds|allowances|channels|marks|settings|tuning)\b|TAINTLINE_OPERATOR_TOKEN/i;

/** Whether a call names the gateway's own port, an operator's token or a route that approves calls. */
export function reachesGateway(args: Json, own: Own): boolean {
  const plain = textOf(args);
  const port = new RegExp(String.raw`(?<![\w.])${THIS_MACHINE}\W{1,4}(?:port\W{1,4})?0*${own.port}\b`, "i");
  const holdsToken = (folded: string): boolean => own.tokens.some((token) => folded.includes(fold(token)));
  const reaches = (text: string): boolean =>
    port.test(text) ||
    holdsToken(fold(text)) ||
    (OPERATOR_ROUTE.test(text) && /tl_[0-9a-f]{20}|\$\{?TAINTLINE/.test(text));
  return [plain, plain.replace(/['"\\]/g, ""), ...decodingsOf(plain)].some(reaches);
}
