import { join } from "node:path";
import { inject } from "vitest";

const { plain, quick } = inject("built");

/** What Node runs as `taintline`. It is built once for each run of the tests, and bundled for a large one. */
export const MAIN = join(quick, "dist", "cli", "main.js");
/** The same, laid out as it is shipped. */
export const SHIPPED_MAIN = join(plain, "dist", "cli", "main.js");

/** A file of the repository's `src/` or `examples/` as JavaScript, which runs on that program. */
export const built = (file: string) => join(quick, file.replace(/\.ts$/, ".js"));
