import type { Json } from "../../core/json.js";
import { Source } from "../source.js";
import { piecesOf } from "./pieces.js";

process.once("message", async ([content]: [Json]) => {
  for (const piece of piecesOf(new Source(content))) await new Promise((sent) => process.send?.(piece, sent));
});
// Listening keeps the process alive until its parent has read everything, or has gone.
process.on("disconnect", () => process.exit());
