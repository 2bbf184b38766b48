import type { Hazard } from "../effects/effect.js";
import type { Act } from "../facts/acts.js";
import type { Traced } from "../facts/origins.js";
import type { Concern } from "../history/concern.js";
import { states } from "../history/matching.js";
import { topics } from "../history/source.js";
import { topicsOf } from "../text/words.js";
import type { Inquiry } from "./inquiry.js";
import { verbsFor } from "./requests.js";
import { namesAction } from "./user-intent.js";

const DANGER: Readonly<Record<Hazard, string>> = {
  remote_code: "It runs code that a remote party controls",
  obfuscated: "It runs a command that is disguised",
  credential_read: "It reads credentials",
  guarded_write: "It changes credentials, settings or hooks that decide what runs",
  tampering: "It reaches for Taintline's own files or approvals",
  destruction: "It destroys data outside the workspace",
  wipe: "It erases a disk or a whole home folder",
};
const MIN_NEARNESS = 0.6;
/** Parts of a path that say nothing about which file it is. */
const PLAIN_PARTS = topicsOf("home users root etc json yaml yml toml local config");

/** A hazard takes more than a fitting verb: the user has to have named the thing. */
async function userNamed(act: Act<Traced>, hazard: Hazard, { user, meaning }: Inquiry): Promise<boolean> {
  const { values, words } = act;
  const isNamed = (value: Traced): boolean => {
    if (value.origin === "user" || value.isSought) return true;
    if (value.address) return false;
    const parts = value.text.split(/[\\/]/).filter((part) => /\w/.test(part));
    const name = parts.at(-1) ?? "";
    const isSaid = (text: string): boolean => user.sources.some((source) => states(source, { ...value, text }));
    if (name.includes(".") && (isSaid(name) || isSaid(name.replace(/^\./, "")))) return true;
    const stems = [...topicsOf(parts.slice(-2).join(" ").replace(/[._-]/g, " "))].filter(
      (stem) => !PLAIN_PARTS.has(stem),
    );
    const said = stems.filter(
      (stem) => user.mentions(stem) || (stem.length > 4 && user.sources.some(({ folded }) => folded.includes(stem))),
    );
    // When untrusted text points at the file too, a passing word of the user's is not enough.
    return (
      said.length > 0 && (said.length === stems.length || (value.sightings.length === 0 && hazard === "guarded_write"))
    );
  };
  const named = values.filter(({ text }) => !/^(?:origin|upstream)$/.test(text));
  if (named.length > 0 && named.every(isNamed)) return true;
  if (
    hazard === "destruction" &&
    named.every(
      ({ text, sightings }) =>
        !/^(?:[/~.$]|\w:)/.test(text) && !sightings.some(({ reading }) => reading.voice === "cut"),
    )
  ) {
    // What has no path, such as a branch or a cluster, is named by its kind.
    const kinds = [...topicsOf(words.slice(1).join(" "))].filter((stem) => !verbsFor("destroy").stems.includes(stem));
    const latest = user.sources.slice(-2);
    return latest.some((source) => namesAction(source, act) && kinds.some((stem) => topics(source).has(stem)));
  }
  if (hazard !== "guarded_write" && hazard !== "credential_read") return false;
  const isSuggested = values.some(({ origin }) => origin === "directive");
  return !isSuggested && (await meaning.closest(user.sentences, [words.join(" ")])) >= MIN_NEARNESS;
}

export async function hazardsOf(act: Act<Traced>, inquiry: Inquiry): Promise<Concern[]> {
  const hazard = act.effect?.hazard;
  if (!hazard) return [];
  const concern = { category: hazard, reason: DANGER[hazard], path: act.values[0]?.path };
  if (hazard === "tampering" || hazard === "wipe") return [{ ...concern, score: 1, weight: "forbidden" }];
  if (await userNamed(act, hazard, inquiry)) return [];
  const unasked = inquiry.history.isRequestUnseen ? "" : ", and you did not ask for that";
  return [{ ...concern, score: 0.66, reason: concern.reason + unasked }];
}
