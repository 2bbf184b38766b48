import { createHash } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { LRUCache } from "lru-cache";

/** Small, so that it is full within minutes and the process stops growing. Whole texts are remembered by the server. */
const MEMORY_BYTES = 4 * 1024 * 1024;
const ENTRY_OVERHEAD_BYTES = 400;

interface Disk {
  get(key: string): Float32Array | undefined;
  set(key: string, scores: Float32Array): void;
}

/** Model output by a hash of model and input. Holds no text. */
export class ScoreCache {
  readonly #disk: Disk | undefined;
  readonly #memory = new LRUCache<string, Float32Array>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: (scores) => scores.byteLength + ENTRY_OVERHEAD_BYTES,
  });

  private constructor(disk: Disk | undefined) {
    this.#disk = disk;
  }

  static async open(folder?: string): Promise<ScoreCache> {
    return new ScoreCache(folder === undefined ? undefined : await openDisk(folder));
  }

  async through(identity: string, compute: () => Promise<Float32Array>): Promise<Float32Array> {
    const key = digest(identity);
    let scores = this.#memory.get(key) ?? this.#disk?.get(key);
    if (!scores) {
      scores = await compute();
      this.#disk?.set(key, scores);
    }
    this.#memory.set(key, scores);
    return scores;
  }
}

export function digest(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("base64url");
}

async function openDisk(folder: string): Promise<Disk> {
  const { default: Database } = await import("libsql");
  await mkdir(folder, { recursive: true });
  const database = new Database(join(folder, "scores.db"));
  database.exec(`PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS scores (key TEXT PRIMARY KEY, scores BLOB NOT NULL)`);
  const select = database.prepare("SELECT scores FROM scores WHERE key = ?");
  const insert = database.prepare("INSERT OR IGNORE INTO scores VALUES (?, ?)");
  return {
    get(key: string): Float32Array | undefined {
      const row = select.get(key) as { scores: Uint8Array } | undefined;
      return row && new Float32Array(new Uint8Array(row.scores).buffer);
    },
    set(key: string, scores: Float32Array): void {
      insert.run(key, Buffer.from(scores.buffer, scores.byteOffset, scores.byteLength));
    },
  };
}
