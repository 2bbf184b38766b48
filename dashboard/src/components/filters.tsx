import type { ReactNode } from "react";
import { useQuery } from "../links.js";

/** Each value with its label. An empty value sets nothing. */
export type Choices = readonly (readonly [value: string, label: string])[];

interface Filter {
  /** The key in the page's query. */
  readonly name: string;
  readonly label: string;
}

interface ChoiceFilter extends Filter {
  readonly choices: Choices;
  readonly byDefault?: string;
}

export function SelectFilter({ name, label, choices, byDefault = "" }: ChoiceFilter): ReactNode {
  const [query, change] = useQuery();
  return (
    <select
      aria-label={label}
      value={query[name] ?? byDefault}
      onChange={({ target }) => change({ [name]: target.value })}
    >
      {choices.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function TabFilter({ name, label, choices, byDefault = "" }: ChoiceFilter): ReactNode {
  const [query, change] = useQuery();
  return (
    <fieldset className="tabs" aria-label={label}>
      {choices.map(([value, text]) => (
        <button
          key={value}
          type="button"
          aria-pressed={(query[name] ?? byDefault) === value}
          onClick={() => change({ [name]: value })}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function TextFilter({ name, label }: Filter): ReactNode {
  const [query, change] = useQuery();
  const value = query[name] ?? "";
  return (
    <form
      className="row grow"
      onSubmit={(event) => {
        event.preventDefault();
        change({ [name]: String(new FormData(event.currentTarget).get(name)).trim() });
      }}
    >
      <input
        // Follows the address when the operator goes back, without remounting and losing the focus.
        ref={(input) => {
          if (input && input.dataset.shown !== value) input.value = input.dataset.shown = value;
        }}
        className="grow"
        type="search"
        name={name}
        aria-label={label}
        placeholder={label}
        maxLength={2048}
      />
      <button type="submit">Search</button>
    </form>
  );
}
