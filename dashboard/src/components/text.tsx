import { createElement, type ReactNode, useState } from "react";
import { number } from "../format.js";
import { piecesOf } from "../unseen.js";

const SHOWN_AT_FIRST = 4000;

/** Every string from the gateway is shown through this: as text, in a direction of its own, with nothing invisible. */
export function Text({ children }: { readonly children: string | undefined }): ReactNode {
  const pieces = piecesOf(children ?? "").map(({ text, isUnseen }) =>
    isUnseen ? createElement("span", { className: "unseen", title: "Invisible in the original" }, text) : text,
  );
  return createElement("bdi", { dir: "ltr" }, ...pieces);
}

export function Name({ children }: { readonly children: string | undefined }): ReactNode {
  return (
    <code>
      <Text>{children}</Text>
    </code>
  );
}

/** A block of inspected content. It says when it is cut, since the rest may be what matters. */
export function Quote({ children }: { readonly children: string }): ReactNode {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <>
      <pre className="quote">
        <Text>{children.slice(0, shown)}</Text>
      </pre>
      {children.length > shown && (
        <button type="button" className="small" onClick={() => setShown(shown * 4)}>
          Show more ({number(children.length - shown)} characters left)
        </button>
      )}
    </>
  );
}

export function Highlighted(props: {
  readonly before: string;
  readonly span: string;
  readonly after: string;
}): ReactNode {
  return (
    <pre className="quote">
      <Text>{props.before}</Text>
      {props.span && (
        <mark>
          <Text>{props.span}</Text>
        </mark>
      )}
      <Text>{props.after}</Text>
    </pre>
  );
}
