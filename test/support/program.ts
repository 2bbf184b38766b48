import { inject } from "vitest";

/** What Node runs as `taintline`. It is built once for each run of the tests. */
export const MAIN = inject("main");
