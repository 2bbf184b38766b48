import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A network between a client and one of the test's servers, which can go silent or lose one answer. */
export async function linkTo(serverUrl: string) {
  const url = new URL(serverUrl);
  const port = Number(url.port);
  const sockets = new Set<Socket>();
  const state: { silent: boolean; loseAnswerTo?: (sent: string) => boolean } = { silent: false };
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    let isLost = false;
    near.on("data", (bytes) => {
      if (state.silent) return;
      if (state.loseAnswerTo?.(bytes.toString())) {
        state.loseAnswerTo = undefined;
        isLost = true;
      }
      far.write(bytes);
    });
    far.on("data", (bytes) => (isLost ? near.destroy() : state.silent || near.write(bytes)));
    for (const socket of [near, far]) {
      sockets.add(socket.setNoDelay());
      socket.on("error", () => {}).on("close", () => [near.destroy(), far.destroy()]);
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = `${(server.address() as { port: number }).port}`;
  return Object.assign(state, { url: url.href });
}
