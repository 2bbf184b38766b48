// The scripted model as a program, for examples in other languages. It prints its address and ends with its stdin.
import { startModel } from "./model.js";

const model = await startModel();
console.log(model.url);
process.stdin.on("close", model.close).resume();
