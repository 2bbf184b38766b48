import { visible } from "../text/visible.js";
import { entryOf, nameIn } from "./entries.js";
import type { ExportQuery } from "./queries.js";
import { allRecords, type Scope } from "./search.js";

/** JSON Lines for a SIEM, oldest first and without line ends. No line holds a character that cannot be seen. */
export async function* exportLines(scope: Scope, query: ExportQuery): AsyncGenerator<string> {
  const tenant = nameIn(scope.tenant);
  for await (const record of allRecords(scope, query)) {
    const timestamp = new Date(record.time).toJSON();
    yield visible(JSON.stringify({ timestamp, tenant, ...entryOf(record), hash: record.hash }));
  }
}
