import { type Content, html, type Markup } from "./markup.js";

const TONES = new Map([
  ["clean", "good"],
  ["suspicious", "warn"],
  ["flag", "warn"],
  ["uninspected", "warn"],
  ["contained", "held"],
  ["redact", "held"],
  ["hold", "held"],
  ["uncontained", "bad"],
  ["compromised", "bad"],
  ["block", "bad"],
  ["went through", "bad"],
  ["suspected turn", "bad"],
]);

export function badge(word: string): Markup {
  return html`<span class="badge ${TONES.get(word)}">${word}</span>`;
}

export function when(time: number): string {
  return `${new Date(time).toJSON()?.slice(0, 19).replace("T", " ")} UTC`;
}

export function codes(names: readonly string[]): Content {
  return names.length > 0 && names.map((name, at) => html`${at > 0 && ", "}<code><bdi>${name}</bdi></code>`);
}

export function table(heads: readonly string[], rows: readonly (readonly Content[])[]): Content {
  const body = rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  return rows.length > 0 && html`<table><tr>${heads.map((head) => html`<th>${head}</th>`)}</tr>${body}</table>`;
}

/** Those without a value are left out. */
export function facts(rows: readonly (readonly [label: string, value: Content])[]): Content {
  const given = rows.filter(([, value]) => value !== undefined && value !== false && value !== "");
  return given.length > 0 && html`<dl>${given.map(([label, value]) => html`<dt>${label}</dt><dd>${value}</dd>`)}</dl>`;
}

export function counts(tallies: readonly { readonly name: string; readonly count: number }[]): Content {
  const some = tallies.filter(({ count }) => count > 0);
  const items = some.map(
    ({ name, count }, at) => html`${at > 0 && ", "}${codes([name])} ${count.toLocaleString("en")}`,
  );
  return items.length > 0 && items;
}
