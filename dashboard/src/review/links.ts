import { withQuery } from "../links.js";

export const groupLink = (id: string): string => withQuery("/review", { group: id });
export const trialLink = (preset: { readonly for: string } | { readonly enforce: true }): string =>
  withQuery("/review", { view: "settings", ...preset });
