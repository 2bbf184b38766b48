import type { ReactNode } from "react";
import { refreshAll } from "../api/use-api.js";
import { type Query, useQuery } from "../links.js";
import { Text } from "./text.js";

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

/** What is typed in the search box beside a control, whether or not it has been sent. */
function typedBeside(control: Element): Query {
  const input = control.closest("search")?.querySelector<HTMLInputElement>("input[type=search]");
  return input ? { [input.name]: input.value.trim() } : {};
}

export function SelectFilter({ name, label, choices, byDefault = "" }: ChoiceFilter): ReactNode {
  const [query, change] = useQuery();
  return (
    <select
      aria-label={label}
      value={query[name] ?? byDefault}
      onChange={({ target }) => change({ ...typedBeside(target), [name]: target.value })}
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
          onClick={({ currentTarget }) => change({ ...typedBeside(currentTarget), [name]: value })}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Chip({ name, label }: Filter): ReactNode {
  const [query, change] = useQuery();
  return (
    <button
      type="button"
      className="chip"
      title="Remove this filter"
      onClick={({ currentTarget }) => change({ ...typedBeside(currentTarget), [name]: undefined })}
    >
      {label}: <Text>{query[name]}</Text> ×
    </button>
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
        change(typedBeside(event.currentTarget));
        // The address may be the same as before, and the record is not.
        void refreshAll();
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
