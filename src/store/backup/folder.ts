import type { Config } from "../../core/config.js";
import type { Location } from "../database/connect.js";

export type Folder = Location & Partial<Pick<Config, "redisUrl" | "record">> & { readonly dataDir: string };
