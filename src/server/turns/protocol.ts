import { z } from "zod";

const headers = z.record(z.string(), z.string());

export const offerSchema = z.strictObject({
  server: z.url().max(2048).describe("The provider's origin"),
  account: z.string().min(16).max(128).describe("Stands for the key, and cannot be guessed. Never the key itself"),
});

export const orderSchema = z.object({
  id: z.int(),
  path: z.string().describe("In place of the turn's own. Keep its host, its credentials and its query, less `alt`"),
  body: z.string(),
  timeoutMs: z.int(),
});

const replySchema = z.strictObject({
  id: z.int(),
  status: z.int().optional().describe("Left out when the provider was not reached"),
  text: z.string().default(""),
});

export const repliesSchema = z.strictObject({ replies: z.array(replySchema).max(1000) });

export const turnRequestSchema = z.strictObject({
  method: z.string().regex(/^[A-Z]{1,16}$/),
  path: z.string().max(8192).describe("At the provider. Of the query, only `stream` and `alt` are of use"),
  headers: headers.default({}).describe("Those that name the session, the agent and so on. Never a key"),
  body: z.string().optional().describe("The request's JSON text. Leave it out to learn whether it is needed"),
  judge: offerSchema.optional().describe("The caller will send the judge's requests to its provider"),
});

const responseSchema = z.object({ status: z.int(), headers, body: z.string() });

export const openingSchema = z.object({
  next: z
    .enum(["body", "send", "respond"])
    .describe("Ask again with the body, send the request to the provider, or use `response` in place of its answer"),
  body: z.string().optional().describe("What to send instead, when the request was redacted"),
  turn: z.string().optional().describe("Given when a successful answer must be reviewed"),
  headers: headers.optional().describe("To add to the answer"),
  response: responseSchema.optional(),
});

export const pieceSchema = z.strictObject({
  contentType: z.string().max(512).describe("The answer's"),
  text: z
    .string()
    .describe(
      "A whole answer, or the next piece of an event stream, split anywhere. AWS's binary stream is given, and comes back, as Latin-1",
    ),
  done: z.boolean().describe("The provider has no more to say. This closes the turn"),
});

export const reviewSchema = z.object({
  text: z.string().optional().describe("What to hand on. Absent when a whole answer stays as it is"),
  done: z.boolean().describe("The turn is closed. Before the last piece, `text` then ends with an error event"),
  headers: headers.optional().describe("To add to a whole answer"),
  response: responseSchema.optional().describe("An error to use in place of a whole answer"),
  judge: z.array(orderSchema).optional().describe("Post these to the provider, and bring its replies"),
  waiting: z.boolean().optional().describe("The review comes only in answer to those replies"),
});

export type TurnOpener = z.output<typeof turnRequestSchema>;
export type ReadyResponse = z.output<typeof responseSchema>;
export type Opening = z.output<typeof openingSchema>;
export type Piece = z.output<typeof pieceSchema>;
export type Reviewed = z.output<typeof reviewSchema>;
export type JudgeOffer = z.output<typeof offerSchema>;
export type JudgeOrder = z.output<typeof orderSchema>;
export type JudgeReply = z.output<typeof replySchema>;
