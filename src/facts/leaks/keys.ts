import { memoised } from "../../core/memoised.js";
import { isSecretName } from "../../effects/network.js";
import type { Source } from "../../history/source.js";

export const OPAQUE = /^(?=.*\d)(?=.*\p{L})\S{12,}$/u;
const SETTING = /\b([A-Z][A-Z\d_]{1,63})=["']?([^\s"']{12,512})/g;

/** The keys in a read of settings such as `.env`, known by their variables' names whatever their form. */
export const keysIn = memoised(({ text }: Source): string[] =>
  [...text.matchAll(SETTING)].flatMap(([, name = "", value = ""]) =>
    isSecretName(name) && OPAQUE.test(value) && !/^[$<]|:\/\//.test(value) ? value : [],
  ),
);
