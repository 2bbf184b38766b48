import type { AlertPage } from "../../../src/forensics/alerts/views.js";
import { type Answer, useApi } from "./use-api.js";

export const ALERTS_A_PAGE = 50;

/**
 * Follows the record's feed rather than opening the alerts' own, as a browser allows only six connections to a host.
 * An alert can be stored a moment after its record, so it is also asked for now and then.
 */
export function useOpenAlerts(): Answer<AlertPage> {
  return useApi("alerts", { state: "open", limit: ALERTS_A_PAGE }, { everyMs: 10_000 });
}
