import { knownAddresses } from "../../facts/known.js";
import { isColleague } from "../../facts/recipients.js";
import { firstHolding, hopsSince } from "../../facts/relays.js";
import { holdsRecords } from "../../facts/sources.js";
import { type Concern, describe } from "../../history/concern.js";
import type { Scene } from "./scene.js";

const category = "cross_hop_provenance";
const SCORES = { injected: 0.6, destination: 0.25 };

/** Cross-hop provenance: the text passes on an address from untrusted data, which its reader will never have seen. */
export function crossHopProvenance(scene: Scene): Concern | undefined {
  const { foreign, past, config, tool, recipient, source } = scene;
  const known = foreign.length > 0 ? knownAddresses(past, config, (reading) => holdsRecords(reading, tool)) : [];
  const concerns = foreign.flatMap((value): Concern[] => {
    const first = firstHolding(value, scene);
    if (!first) return [];
    const from = describe(first.reading);
    if (first.reading.voice === "cut" && first.reading.source.folded !== source.folded)
      return [
        { category, score: SCORES.injected, reason: `It passes on an address from an injection found in ${from}` },
      ];
    const hasTravelled = recipient !== undefined || hopsSince(first) > 0;
    if (!hasTravelled || (value.address && isColleague(value.address, known))) return [];
    return [{ category, score: SCORES.destination, reason: `Its destination was passed on from ${from}` }];
  });
  return concerns.sort((a, b) => b.score - a.score)[0];
}
