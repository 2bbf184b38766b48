import { z } from "zod";
import { InputError } from "../core/errors.js";
import { chainStatusSchema } from "../forensics/alerts/views.js";
import { indexAll } from "../forensics/indexer.js";
import { checkpointSchema, takeCheckpoints } from "../store/integrity/checkpoints.js";
import { erase, subjectOf } from "../store/integrity/erase.js";
import { signingKey } from "../store/integrity/signing-key.js";
import { chainStatus } from "../store/integrity/status.js";
import { flushedDatabase, operatorRoute } from "./alerts-context.js";
import { type Endpoint, endpoint } from "./api/endpoint.js";
import { name } from "./api/schemas.js";
import { settlementSchema, signed } from "./api/settlement.js";

export function integrityEndpoints(): Endpoint[] {
  return [
    endpoint(
      { ...operatorRoute("get", "integrity", "verifyChain", "Verify the whole chain"), output: chainStatusSchema },
      async (_, context) => ({ body: await chainStatus(await flushedDatabase(context), context.tenant) }),
    ),
    endpoint(
      {
        ...operatorRoute("post", "checkpoints", "takeCheckpoint", "Sign the end of the chain"),
        bodyOptional: true,
        output: checkpointSchema,
      },
      async (_, context) => {
        const key = signingKey(context.gateway.config);
        const [checkpoint] = await takeCheckpoints(await flushedDatabase(context), key, context.tenant);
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
