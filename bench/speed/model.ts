import { join } from "node:path";
import { encoderRows } from "../model.js";
import type { Stage } from "./stage.js";
import type { Row } from "./table.js";

export function model({ corpora }: Stage): Promise<Row[]> {
  return encoderRows(corpora && join(corpora, "texts/piarena.jsonl.gz"));
}
