import { type ReactNode, useId } from "react";
import { Link } from "wouter";
import type { Answer } from "../api/use-api.js";
import { useQuery } from "../links.js";
import { plain } from "../unseen.js";
import { Text } from "./text.js";

interface Titled {
  readonly title: string;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

export function Page({ title, lead, actions, children }: Titled & { readonly lead?: ReactNode }): ReactNode {
  return (
    <>
      <title>{`${plain(title)} · Taintline`}</title>
      <header className="page-head">
        <div>
          <h1>
            <Text>{title}</Text>
          </h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </>
  );
}

export function Card({ title, actions, children }: Titled): ReactNode {
  const id = useId();
  return (
    <section className="card" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </section>
  );
}

export function Empty({ children }: { readonly children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}

export function Problem({ error }: { readonly error: Error | undefined }): ReactNode {
  if (!error) return null;
  return (
    <p className="notice block" role="alert">
      <Text>{error.message}</Text>
    </p>
  );
}

/** What was loaded stays up when a later request fails. */
export function Loaded<T>({ answer, children }: { answer: Answer<T>; children: (data: T) => ReactNode }): ReactNode {
  if (answer.data !== undefined) return children(answer.data);
  return answer.error ? <Problem error={answer.error} /> : <p className="empty loading">Loading…</p>;
}

export function Table({ heads, children }: { readonly heads: readonly string[]; children: ReactNode }): ReactNode {
  return (
    <table className="list">
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

export function Fact({ name, children }: { readonly name: string; readonly children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Linked({
  name,
  value,
  link,
}: {
  name: string;
  value?: string;
  link: (value: string) => string;
}): ReactNode {
  if (!value) return null;
  return (
    <Fact name={name}>
      <Link href={link(value)}>
        <Text>{value}</Text>
      </Link>
    </Fact>
  );
}

export function Said({ name, children }: { readonly name: string; readonly children: string | undefined }): ReactNode {
  if (!children) return null;
  return (
    <Fact name={name}>
      <Text>{children}</Text>
    </Fact>
  );
}

export function Pager({ next }: { readonly next: number | undefined }): ReactNode {
  const [{ before }, change] = useQuery();
  if (next === undefined && !before) return null;
  return (
    <div className="row pager">
      <button type="button" disabled={!before} onClick={() => change({ at: undefined })}>
        Newest
      </button>
      <button type="button" disabled={next === undefined} onClick={() => change({ at: undefined, before: next })}>
        Older
      </button>
    </div>
  );
}
