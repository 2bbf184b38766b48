import { answerToNotice } from "../../holds/notice.js";
import { GatewayError } from "../remote.js";
import type { AnyGuard } from "./options.js";

export const NOT_RELEASED =
  "The call did not run, because its hold could not be released: it was rejected, has expired or was used " +
  "already, or the gateway wants an operator to release it.";

/**
 * Settles a hold as the person who was asked has decided. A client without the operator's token cannot, and gets the
 * words with which to answer as the session's user instead.
 */
export async function settle(guard: AnyGuard, id: string, isApproved: boolean): Promise<string | undefined> {
  try {
    await guard.approvals[isApproved ? "release" : "reject"](id, { by: "user" });
    return undefined;
  } catch (error) {
    const isForbidden = error instanceof GatewayError && (error.status === 401 || error.status === 403);
    if (!isForbidden) throw error;
    return answerToNotice(id, isApproved);
  }
}
