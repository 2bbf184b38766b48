import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";

export const CODE_MINUTES = 15;
const PASS_MS = 12 * 60 * 60 * 1000;
const PASS_PREFIX = "tlpass_";
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/**
 * Keeps operators' tokens out of links and out of the browser's storage. A link carries a single-use code, and the
 * browser keeps a pass: a token and an expiry, sealed under a key that only the gateway can derive. A pass therefore
 * outlives a restart, works on every replica, and ends when its token or the gateway's is replaced.
 */
export class SignIn {
  private readonly codes = new LRUCache<string, { token: string; expiresAt: number }>({ max: 100 });
  private readonly key: Buffer;

  constructor(operatorToken: string) {
    this.key = Buffer.from(hkdfSync("sha256", operatorToken, "", "taintline dashboard pass", 32));
  }

  newCode(token: string): string {
    const code = randomBytes(18).toString("base64url");
    this.codes.set(code, { token, expiresAt: Date.now() + CODE_MINUTES * 60_000 });
    return code;
  }

  /** Gives the code's token, once. */
  redeem(code: string): string | undefined {
    const issued = this.codes.get(code);
    this.codes.delete(code);
    return issued && issued.expiresAt > Date.now() ? issued.token : undefined;
  }

  passFor(token: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.key, nonce);
    const sealed = Buffer.concat([cipher.update(JSON.stringify([token, Date.now() + PASS_MS])), cipher.final()]);
    return PASS_PREFIX + Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString("base64url");
  }

  /** Undefined unless the header carries a pass that is genuine and has not expired. */
  tokenIn(authorization: string | undefined): string | undefined {
    const prefix = `Bearer ${PASS_PREFIX}`;
    if (!authorization?.startsWith(prefix)) return undefined;
    const bytes = Buffer.from(authorization.slice(prefix.length), "base64url");
    try {
      const decipher = createDecipheriv(CIPHER, this.key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
      decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
      const opened = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
      const [token, expiresAt] = JSON.parse(opened.toString()) as [string, number];
      return expiresAt > Date.now() ? token : undefined;
    } catch {
      return undefined;
    }
  }
}
