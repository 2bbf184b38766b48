export type Part =
  | { readonly kind: "text"; readonly text: string; readonly isQuoted: boolean }
  | {
      readonly kind: "variable";
      readonly name: string;
      /** What follows the name inside braces, such as `:-default` or `%.txt`. */
      readonly modifier: string;
      readonly inner: Word;
      readonly isQuoted: boolean;
    }
  | { readonly kind: "output"; readonly body: Statement; readonly isQuoted: boolean }
  | { readonly kind: "stream"; readonly body: Statement; readonly isWritten: boolean };

export type Word = readonly Part[];

export interface Redirect {
  /** `text` is a here-document or here-string, and `errors` is any descriptor but standard output. */
  readonly kind: "input" | "text" | "output" | "errors";
  readonly word: Word;
}

export interface Assignment {
  readonly name: string;
  readonly values: readonly Word[];
  readonly isAppended: boolean;
}

export type Statement =
  | { readonly kind: "command"; readonly assignments: readonly Assignment[]; readonly words: readonly Word[] }
  | { readonly kind: "sequence" | "subshell" | "pipeline"; readonly statements: readonly Statement[] }
  | { readonly kind: "redirected"; readonly body: Statement; readonly redirects: readonly Redirect[] }
  | { readonly kind: "loop"; readonly name: string; readonly values: readonly Word[]; readonly body: Statement }
  | { readonly kind: "function"; readonly name: string; readonly body: Statement };

export interface Script {
  readonly body: Statement;
  /** Set when some of it did not parse: its text without the here-documents. */
  readonly unparsed?: string;
}
