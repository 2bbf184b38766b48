export const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

/** Writes control and invisible characters as `\uXXXX`, which inside JSON leaves the value as it was. */
export function visible(text: string): string {
  const unit = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replaceAll(UNSEEN, (found) => found.split("").map(unit).join(""));
}
