import type { ChildProcessByStdio } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import spawn from "cross-spawn";
import { withoutOwnSecrets } from "../../core/environment.js";
import { asLine, type Line, linesOf } from "../../wire/mcp/lines.js";
import { type Ending, type Server, written } from "./stdio.js";

/** A server that is a program. Its stderr is this process's own. */
export class ChildServer implements Server {
  readonly ended: Promise<Ending>;
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;

  constructor([program = "", ...args]: readonly string[]) {
    const env = withoutOwnSecrets(process.env);
    const child = spawn(program, args, { env, stdio: ["pipe", "pipe", "inherit"], windowsHide: true });
    this.#child = child as ChildProcessByStdio<Writable, Readable, null>;
    // A server that has stopped reading is reported when it ends.
    this.#child.stdin.on("error", () => {});
    this.ended = new Promise((resolve) => {
      child.on("error", ({ code }: NodeJS.ErrnoException) => {
        const why = code === "ENOENT" ? "there is no such program, or it is not on the PATH" : code;
        resolve({ isFailure: true, cause: `Could not start ${program}: ${why}` });
      });
      child.on("close", (code, signal) => {
        const how = signal ? `was ended by ${signal}` : `ended with exit code ${code}`;
        resolve({ code: code ?? undefined, signal: signal ?? undefined, cause: `The MCP server ${how}` });
      });
    });
  }

  async listen(hear: (line: Line) => Promise<void>): Promise<void> {
    try {
      for await (const line of linesOf(this.#child.stdout)) await hear(line);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
    }
  }

  send(text: string): Promise<void> | undefined {
    return written(this.#child.stdin, asLine(text));
  }

  finish(): void {
    this.#child.stdin.end();
  }

  stop(signal: NodeJS.Signals): void {
    this.#child.kill(signal);
    // A program that it started may keep the pipe open for ever.
    if (signal === "SIGKILL") this.#child.stdout.destroy();
  }
}
