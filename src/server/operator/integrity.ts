import { generateKeyPairSync, type KeyObject } from "node:crypto";
import { z } from "zod";
import type { Config } from "../../core/config.js";
import { InputError } from "../../core/errors.js";
import { chainStatusSchema } from "../../forensics/alerts/views.js";
import { indexAll } from "../../forensics/indexer.js";
import { checkpointSchema, takeCheckpoints } from "../../store/integrity/checkpoints.js";
import { erase, subjectOf } from "../../store/integrity/erase.js";
import { signingKey } from "../../store/integrity/signing-key.js";
import { chainStatus, faultLine } from "../../store/integrity/status.js";
import { Fault } from "../../wire/fault.js";
import { type Endpoint, endpoint } from "../api/endpoint.js";
import { name } from "../api/schemas.js";
import { settlementSchema, signed } from "../api/settlement.js";
import { flushedDatabase, operatorRoute } from "./context.js";

export function integrityEndpoints(): Endpoint[] {
  let memoryKey: KeyObject | undefined;
  /** A record in memory is signed with a key that lasts as long as it does. */
  const keyFor = (config: Config): KeyObject => {
    if (config.dataDir || config.databaseUrl || config.checkpoints.keyFile) return signingKey(config);
    memoryKey ??= generateKeyPairSync("ed25519").privateKey;
    return memoryKey;
  };
  return [
    endpoint(
      { ...operatorRoute("get", "integrity", "verifyChain", "Verify the whole chain"), output: chainStatusSchema },
      async (_, context) => ({ body: await chainStatus(await flushedDatabase(context), context.tenant) }),
    ),
    endpoint(
      {
        ...operatorRoute("post", "checkpoints", "takeCheckpoint", "Verify the chain, and sign its end"),
        bodyOptional: true,
        output: checkpointSchema,
      },
      async (_, context) => {
        const database = await flushedDatabase(context);
        const [checkpoint] = await takeCheckpoints(database, keyFor(context.gateway.config), context.tenant);
        // Verified afterwards, so that all which the signature covers has been read.
        const { fault } = await chainStatus(database, context.tenant);
        if (fault) throw new Fault(409, "record_altered", `Nothing was signed. ${faultLine(fault)}`);
        if (!checkpoint) throw new InputError("There is no record yet, so nothing to sign");
        return { body: checkpoint };
      },
    ),
    endpoint(
      {
        ...operatorRoute("post", "erasures", "erase", "Erase the content of a session or an end user"),
        input: settlementSchema.extend({ session: name.optional(), endUser: name.optional() }),
        output: z.object({ erased: z.int().describe("Records that lost their content") }),
      },
      async ({ session, endUser, ...given }, context) => {
        const erasure = { ...signed(given, context), tenant: context.tenant, subject: subjectOf({ session, endUser }) };
        const { erased, sessions } = await erase(await flushedDatabase(context), erasure, indexAll);
        for (const each of sessions) await context.gateway.erase(each);
        return { body: { erased } };
      },
    ),
  ];
}
