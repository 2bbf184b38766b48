#!/usr/bin/env node

import { createRequire } from "node:module";

// Loading the other commands' definitions would triple a hook's time.
if (process.argv[2] === "hook") createRequire(import.meta.url)("./hook.cjs");
else await import("./dispatch.js");
