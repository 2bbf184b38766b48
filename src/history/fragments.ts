import { memoised } from "../core/memoised.js";
import { domainOf, hostOf } from "../text/addresses.js";
import { fold } from "../text/fold.js";
import type { Value } from "../text/values.js";

const MIN_PIECE_LENGTH = 4;
const END_LENGTH = 6;

/** The folded parts from which an address can be put together, when no text gives it whole. */
export const piecesOf = memoised(({ address, text }: Value): string[] => {
  if (!address) return [];
  const host = hostOf(address);
  const site = host && domainOf(host).replace(/\.[^.]*$/, "");
  const rest = address.kind === "email" ? text.split("@")[0] : text.split(/[?#]/)[0]?.split(host ?? " ")[1];
  const pieces = site ? [site, rest ?? ""] : [fold(text).slice(0, END_LENGTH), fold(text).slice(-END_LENGTH)];
  return pieces.map(fold).filter((piece) => piece.length >= MIN_PIECE_LENGTH);
});
