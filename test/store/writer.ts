// One of several processes on a data folder. Starts when told to, and reports what it won.
import { once } from "node:events";
import { openStore } from "../../src/store/open.js";
import { DURABLE, entry, hold, outcome } from "./samples.js";

const [dataDir, name] = process.argv.slice(2);
process.send("ready");
await once(process, "message");
const store = await openStore({ dataDir, record: "evidence" });
const { marker } = await store.putOutcome("default", "shared", outcome(name), DURABLE);
await store.putHold(hold());
const moved = await store.moveHold("default", "h1", "pending", "released");
for (let index = 0; index < 100; index++) await store.append(entry({ agent: name }), { durable: index % 5 === 0 });
await store.close();
process.send({ marker, moved }, () => process.disconnect());
