// Writes the generated parts of the manual: npx tsx scripts/reference.ts
import { writeFileSync } from "node:fs";
import { referencePages } from "./reference/pages.js";

for (const { file, text } of referencePages()) writeFileSync(file, text);
