import { devNull } from "node:os";
import { defineConfig } from "vitest/config";

const UNSET = [
  "PROFILE",
  "SESSION_TOKEN",
  "WEB_IDENTITY_TOKEN_FILE",
  "CONTAINER_CREDENTIALS_RELATIVE_URI",
  "CONTAINER_CREDENTIALS_FULL_URI",
];

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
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
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
