const LETTERS: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", "\\": "\\", "'": "'", '"': '"' };

/** Backslash escapes as `$'…'`, printf and `echo -e` read them. */
export function withEscapesRead(text: string): string {
  return text.replace(
    /\\(x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U0000[\da-fA-F]{4}|0?[0-7]{1,3}|.)/g,
    (whole, code: string) => {
      if (/^[0-7]/.test(code)) return String.fromCharCode(Number.parseInt(code, 8));
      return code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (LETTERS[code] ?? whole);
    },
  );
}

export function unescapedBare(text: string): string {
  const isWindowsPath = /^(?:[a-z]:|~|%\w+%)\\/i.test(text);
  return isWindowsPath ? text : text.replace(/\\\n|\\(.)/g, "$1");
}

export function unescapedQuoted(text: string): string {
  return text.replace(/\\\n|\\([$`"\\])/g, "$1");
}
