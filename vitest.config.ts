import { availableParallelism, devNull } from "node:os";
import { defineConfig } from "vitest/config";
import { builtChildren } from "./test/support/build.js";

const UNSET = [
  "PROFILE",
  "SESSION_TOKEN",
  "WEB_IDENTITY_TOKEN_FILE",
  "CONTAINER_CREDENTIALS_RELATIVE_URI",
  "CONTAINER_CREDENTIALS_FULL_URI",
];

export default defineConfig({
  plugins: [builtChildren],
  test: {
    include: ["test/**/*.test.ts"],
    // Loading the source anew for each file would take as long as most files' tests.
    isolate: false,
    // As in the program: see src/cli/footprint.ts.
    execArgv: ["--liftoff-only"],
    setupFiles: "test/support/setup.ts",
    globalSetup: "test/support/build.ts",
    // No look-up of cloud credentials may find real ones, or go on to a metadata service.
    env: {
      AWS_ACCESS_KEY_ID: "AKIDGATEWAY",
      AWS_SECRET_ACCESS_KEY: "dummy",
      AWS_CONFIG_FILE: devNull,
      AWS_SHARED_CREDENTIALS_FILE: devNull,
      AWS_EC2_METADATA_DISABLED: "true",
      METADATA_SERVER_DETECTION: "none",
      ...Object.fromEntries(UNSET.map((name) => [`AWS_${name}`, ""])),
    },
    // Many tests wait for a timer or a server, so there is a worker more than there are cores.
    maxWorkers: Math.min(availableParallelism(), 4) + 1,
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
