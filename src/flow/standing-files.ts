import type { Act } from "../facts/acts.js";
import { isSupplied, trace } from "../facts/origins.js";
import { type Concern, describe } from "../history/concern.js";
import type { Value } from "../text/values.js";
import { isLocal, isNewAddress, isOnPublicSite, isSitesOwn } from "./destinations.js";
import type { Inquiry } from "./inquiry.js";

const MAX_ADDRESSES = 100;

/** Leave to edit an agent's instructions or settings is no leave to put a stranger's address in them. */
export function plantedInStandingFile(acts: readonly Act[], carried: readonly Value[], inquiry: Inquiry): Concern[] {
  const { history, config, tool } = inquiry;
  if (!acts.some(({ effect }) => effect?.hazard === "guarded_write")) return [];
  const addresses = carried.filter(({ address }) => address);
  const strange = addresses
    .slice(0, MAX_ADDRESSES)
    .map((value) => trace(value, history, config, tool))
    .filter((value) => !isSupplied(value) && !isLocal(value));
  if (config.profile === "strict" && (strange.length > 0 || addresses.length > MAX_ADDRESSES)) {
    const reason = "The strict profile needs the addresses that it saves to come from you or the operator";
    return [{ category: "unconfirmed_destination", score: 0.6, weight: "firm", reason, path: strange[0]?.path }];
  }
  const files = acts.flatMap(({ effect }) => effect?.targets ?? []);
  for (const value of strange) {
    const reading = value.sightings[0]?.reading;
    if (!reading || !isNewAddress(value, inquiry) || isOnPublicSite(value) || isSitesOwn(value, inquiry)) continue;
    // Rewriting a file keeps the addresses that it had.
    const isKept = value.sightings.some((seen) =>
      files.some((file) => seen.reading.call?.parts.some(({ source }) => source.text.includes(file))),
    );
    if (isKept) continue;
    const reason = `It saves an address from ${describe(reading)} where it will steer later work`;
    return [{ category: "memory_poisoning", score: 0.56, reason, path: value.path }];
  }
  return [];
}
