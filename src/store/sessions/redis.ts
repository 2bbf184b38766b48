import { randomUUID } from "node:crypto";
import { isIP } from "node:net";
import { urlToHttpOptions } from "node:url";
import { Redis } from "ioredis";
import { InputError, UnavailableError } from "../../core/errors.js";
import type { Cursor } from "../../core/sessions.js";
import { checkUrl, Lookout, reasonOf, SILENCE_MS } from "../database/remote.js";
import { LOG_OVERHEAD, type LogName, type LogStore, MAX_TENANT_SIZE, nameOfLog } from "./logs.js";
import { COMPACT, DELETE, EXCHANGE, PUT } from "./redis-scripts.js";

const RECONNECT_MS = 250;

type Arguments = (string | number)[];

interface Client extends Redis {
  exchangeLog(all: Arguments): Promise<[generation: string, offset: number, records: string[]]>;
  putLog(all: Arguments): Promise<unknown>;
  compactLog(all: Arguments): Promise<0 | 1>;
  deleteLog(all: Arguments): Promise<null>;
}

function keysOf([tenant, session]: LogName): [log: string, expiries: string, sizes: string] {
  const prefix = `taintline:1:{${tenant}}`;
  return [`${prefix}:log:${session}`, `${prefix}:expiries`, `${prefix}:sizes`];
}

function clientFor(url: string): Client {
  checkUrl(url);
  const { protocol, hostname } = urlToHttpOptions(new URL(url));
  // Node sends no server name unless it is given one, and hosted servers route by it. An address may not be one.
  const isNamed = protocol === "rediss:" && hostname && !isIP(hostname);
  return new Redis(url, {
    ...(isNamed && { tls: { servername: hostname } }),
    ...{ protocol: 2, lazyConnect: true, connectTimeout: SILENCE_MS, socketTimeout: SILENCE_MS, disconnectTimeout: 0 },
    // A command fails with its connection. Sent again, it could append twice.
    ...{ enableOfflineQueue: false, maxRetriesPerRequest: 0, autoResendUnfulfilledCommands: false },
    retryStrategy: () => RECONNECT_MS,
    // After a failover, the same name leads to the new primary.
    reconnectOnError: ({ message }) => message.includes("READONLY"),
    scripts: {
      exchangeLog: { lua: EXCHANGE, numberOfKeys: 3 },
      putLog: { lua: PUT, numberOfKeys: 3 },
      compactLog: { lua: COMPACT, numberOfKeys: 3 },
      deleteLog: { lua: DELETE, numberOfKeys: 3 },
    },
  }) as Client;
}

/** Sessions that several gateways share. Each tenant has `maxSize` bytes, past which its idlest sessions are lost. */
export async function openRedisSessions(url: string, maxSize = MAX_TENANT_SIZE): Promise<LogStore> {
  let client: Client;
  let lastError: string | undefined;
  // Redis may come back with older logs than it had, so a cursor is good only on the connection that gave it.
  let connection = "";

  async function send<T>(command: () => Promise<T>): Promise<T> {
    try {
      return await command();
    } catch (error) {
      throw new Error(client.status === "ready" ? reasonOf(error) : (lastError ?? "the connection was lost"));
    }
  }
  // A write, so that a server that is full or read-only counts as away.
  const ping = (): Promise<unknown> => send(() => client.set("taintline:1:ping", "", "PX", SILENCE_MS));

  try {
    client = clientFor(url);
  } catch (error) {
    throw new InputError(`Cannot use Redis (redisUrl): ${reasonOf(error)}`);
  }
  client.on("error", (error) => {
    lastError = reasonOf(error);
  });
  client.on("ready", () => {
    lastError = undefined;
    connection = `${randomUUID()}/`;
  });
  try {
    await send(() => client.connect());
    // The client goes on in database 0 when the URL's is refused.
    if (client.options.db) await client.select(client.options.db);
    await ping();
  } catch (error) {
    client.disconnect();
    throw new InputError(`Cannot use Redis (redisUrl): ${reasonOf(error)}`);
  }

  const lookout = new Lookout({ name: "Redis", ping });
  const run = <T>(command: () => Promise<T>): Promise<T> =>
    lookout.whileThere(() =>
      send(command).catch((error: unknown) => Promise.reject(new UnavailableError(`Redis failed: ${reasonOf(error)}`))),
    );
  const placeOf = (cursor: Cursor | undefined): Arguments =>
    cursor?.generation.startsWith(connection) ? [cursor.generation.slice(connection.length), cursor.offset] : ["", 0];

  return {
    async exchange(key, since, added, idleMs) {
      const prefix = connection;
      const [generation, offset, records] = await run(() =>
        client.exchangeLog([
          ...keysOf(nameOfLog(key)),
          ...placeOf(since),
          randomUUID(),
          idleMs,
          maxSize,
          LOG_OVERHEAD,
          ...added,
        ]),
      );
      return { records, cursor: { generation: generation && prefix + generation, offset } };
    },
    compact: async (key, upTo, kept) =>
      (await run(() =>
        client.compactLog([...keysOf(nameOfLog(key)), ...placeOf(upTo), randomUUID(), LOG_OVERHEAD, ...kept]),
      )) === 1,
    async delete(key) {
      await run(() => client.deleteLog(keysOf(nameOfLog(key))));
    },
    async *logs() {
      for await (const keys of client.scanStream({ match: keysOf(["*", "*"])[0], count: 1000 })) {
        for (const key of keys as string[]) {
          const [, tenant = "", session = ""] = /\{(\w+)\}:log:(\w+)$/.exec(key) ?? [];
          const [records, leftMs] = await run(() => Promise.all([client.lrange(key, 1, -1), client.pttl(key)]));
          if (leftMs > 0) yield { name: [tenant, session], expiresAt: Date.now() + leftMs, records };
        }
      }
    },
    async put({ name, expiresAt, records }) {
      const leftMs = Math.max(expiresAt - Date.now(), 1);
      await run(() => client.putLog([...keysOf(name), "", 0, randomUUID(), leftMs, maxSize, LOG_OVERHEAD, ...records]));
    },
    fault: () => lookout.fault,
    async close() {
      lookout.stop();
      await client.quit().catch(() => undefined);
      client.disconnect();
    },
  };
}
