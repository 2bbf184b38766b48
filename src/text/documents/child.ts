import { Worker } from "node:worker_threads";
import { getResolvedPDFJS } from "unpdf";
import { extract } from "./extract.js";
import { warnings } from "./pdf/extract.js";
import type { Job } from "./reader.js";
import { MAX_MEMORY_MB } from "./reading.js";

/** Unpacked streams lie outside the heap and its limit, and a thread that is unpacking one cannot watch itself. */
const WATCHDOG = `setInterval(() => {
  if (process.memoryUsage.rss() > ${MAX_MEMORY_MB * 2 ** 20} || process.ppid !== ${process.ppid}) {
    process.kill(process.pid, "SIGKILL");
  }
}, 25)`;
new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref();

// Node 20 lacks this, and PDF.js needs it for every font.
ArrayBuffer.prototype.transferToFixedLength ??= function (this: ArrayBuffer, length?: number): ArrayBuffer {
  return this.slice(0, length);
};

console.warn = (warning: unknown): void => void warnings.push(String(warning));

// A reader that cannot load must not pass for a broken file.
await getResolvedPDFJS();
// PDF.js leaves promises behind that reject once a damaged document is closed.
process.on("unhandledRejection", () => {});
process.on("message", async ({ bytes, kinds }: Job) => process.send?.(await extract(bytes, kinds)));
process.send?.("ready");
