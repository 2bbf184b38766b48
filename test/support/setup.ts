// Runs before each file. Files share a process and its modules, so a helper cannot add hooks as it is imported.
import { afterAll, afterEach, vi } from "vitest";
import { opened, openedForFile } from "./opened.js";

afterEach(() => Promise.allSettled(opened.splice(0).map((each) => each.close())));

afterAll(async () => {
  vi.useRealTimers().unstubAllEnvs().unstubAllGlobals().restoreAllMocks();
  await Promise.all(openedForFile.splice(0).map((each) => each.close()));
});
