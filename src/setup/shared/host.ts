import { randomBytes } from "node:crypto";
import { existsSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:net";
import type { Gateway } from "../../core/gateway.js";
import type { JsonObject } from "../../core/json.js";
import { AGENTS, hookRoute, isAgent } from "../../integrations/hooks/agents.js";
import { Hooks } from "../../integrations/hooks/index.js";
import type { LocalDoor, RunningServer } from "../../server/start.js";
import type { Visit } from "../../server/visit.js";
import { Fault } from "../../wire/fault.js";
import { announce, announcementsIn, isGenuine, LOCAL, newSocketIn, proofOf } from "./announcement.js";

const IDLE_MS = 5 * 60_000;
const WATCH_MS = 500;
const MAX_CHALLENGE_BYTES = 256;

export interface HostOptions {
  readonly dataDir: string;
  readonly onDemand: boolean;
  readonly settings?: string;
  /** How long a gateway that was started on demand stays with nothing to do. */
  readonly idleMs?: number;
}

async function bodyOf(visit: Visit): Promise<JsonObject> {
  return (await visit.readBody()).given.value;
}

/** A gateway's side of being shared: it announces itself, answers its neighbours, and knows when to leave. */
export class LocalHost implements LocalDoor {
  readonly token = randomBytes(32).toString("hex");
  /** Resolves, with the reason, when the gateway should end. */
  readonly leaving: Promise<string>;
  readonly #hooks: Hooks;
  readonly #attached = new Set<Visit>();
  #leave: (reason: string) => void = () => {};
  #url = "";
  #file?: string;
  #socket?: Server;
  #timer?: NodeJS.Timeout;
  #isReplaced = false;

  constructor(
    gateway: Gateway,
    private readonly options: HostOptions,
  ) {
    this.#hooks = new Hooks(gateway);
    this.leaving = new Promise((resolve) => {
      this.#leave = resolve;
    });
  }

  announce(server: RunningServer): void {
    const { dataDir, onDemand, settings } = this.options;
    this.#url = server.url;
    const socket = newSocketIn(dataDir);
    this.#file = announce(dataDir, { url: server.url, token: this.token, socket, onDemand, settings });
    // Hooks use the port where the file system has no sockets.
    if (socket)
      this.#socket = createServer(server.accept)
        .on("error", () => {})
        .listen(socket)
        .unref();
    if (onDemand) this.#watch(server);
  }

  /** From now on nobody finds this process, and those who are attached look for another. */
  withdraw(): void {
    clearTimeout(this.#timer);
    this.#socket?.close();
    if (this.#file) rmSync(this.#file, { force: true });
    this.#file = undefined;
    for (const { response } of this.#attached) response.end();
  }

  async answer(visit: Visit, isOwner: boolean): Promise<void> {
    const { path, request, response } = visit;
    const send = (body: object): void => visit.send(200, "application/json", JSON.stringify(body));
    if (path === LOCAL.hello && Number(request.headers["content-length"]) <= MAX_CHALLENGE_BYTES) {
      const { challenge } = await bodyOf(visit);
      return send({ proof: proofOf({ token: this.token, url: this.#url }, String(challenge)) });
    }
    if (!isOwner) throw new Fault(401, "unauthorized", "This route is for Taintline's own commands");
    const agent = Object.keys(AGENTS)
      .filter(isAgent)
      .find((each) => path === hookRoute(each));
    if (agent) send(await this.#hooks.answer(await bodyOf(visit), agent));
    else if (path === LOCAL.attach) {
      this.#attached.add(visit);
      response.on("close", () => this.#attached.delete(visit));
      response.writeHead(200).flushHeaders();
      if (!this.#file) response.end();
    } else if (path === LOCAL.stop) {
      this.withdraw();
      this.#leave("Asked to stop");
      send({});
    } else throw new Fault(404, "not_found", "No such route");
  }

  #watch(server: RunningServer): void {
    this.#timer = setTimeout(async () => {
      const reason = await this.#reasonToLeave(server).catch(() => undefined);
      if (reason) this.#leave(reason);
      else this.#watch(server);
    }, WATCH_MS).unref();
  }

  async #reasonToLeave(server: RunningServer): Promise<string | undefined> {
    const { dataDir, idleMs = IDLE_MS } = this.options;
    if (this.#isReplaced) return server.idleMs() > 0 ? "Another gateway has taken over" : undefined;
    if (!this.#file || !existsSync(this.#file)) return "The data folder is gone";
    if (server.idleMs() >= idleMs && !this.#hooks.isAsking()) return "Nothing has used the gateway for a while";
    for (const found of announcementsIn(dataDir)) {
      if (found.file === this.#file) break;
      if (!(await isGenuine(found))) continue;
      // An answer that is still streaming may take as long as it needs.
      this.#isReplaced = true;
      this.withdraw();
      break;
    }
    return undefined;
  }
}
