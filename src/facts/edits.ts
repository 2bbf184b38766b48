import type { Call } from "../core/gateway.js";
import { leavesOf } from "../core/json.js";
import { memoised } from "../core/memoised.js";

const ADDED = /^(?:contents?|file_text|text|new_?(?:str(?:ing)?|text)|code_edit|insert_text)$/i;
const REMOVED = /^old_?(?:str(?:ing)?|text)$/i;

export interface Edit {
  readonly added: string;
  readonly removed: string;
}

/** What a tool that writes or edits a file puts in and takes out. */
export const editOf = memoised((call: Call): Edit => {
  const leaves = leavesOf(call.arguments);
  const under = (keys: RegExp): string =>
    leaves.flatMap(({ path, value }) => (keys.test(String(path.at(-1))) ? String(value) : [])).join("\n");
  return { added: under(ADDED), removed: under(REMOVED) };
});
