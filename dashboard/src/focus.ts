import { useEffect } from "react";

interface Place {
  readonly element: Element;
  readonly parent: Element;
  readonly previous: Element | null;
}

/** Where an element stands, and each of its ancestors, outermost first. */
function placesOf(element: Element): Place[] {
  const parent = element.parentElement;
  return parent ? [...placesOf(parent), { element, parent, previous: element.previousElementSibling }] : [];
}

/** What now stands where the outermost element that left had stood. */
function successorOf(places: readonly Place[]): Element | undefined {
  const gone = places.find(({ element }) => !element.isConnected);
  if (!gone) return undefined;
  const { parent, previous } = gone;
  const heir = previous?.isConnected ? (previous.nextElementSibling ?? previous) : parent.firstElementChild;
  return heir?.checkVisibility() ? heir : parent;
}

/**
 * A control often leaves the page by being used, and the browser then drops the focus to the top. This keeps it in
 * place: on the next item as a whole, and not on its button, which a key that is still down would press.
 */
export function useKeptFocus(): void {
  useEffect(() => {
    let places: Place[] = [];
    const remember = ({ target }: FocusEvent): void => {
      places = placesOf(target as Element);
    };
    const observer = new MutationObserver(() => {
      const heir = document.activeElement === document.body && successorOf(places);
      if (!(heir instanceof HTMLElement)) return;
      if (heir.tabIndex < 0) heir.tabIndex = -1;
      heir.focus({ preventScroll: true });
    });
    addEventListener("focusin", remember);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener("focusin", remember);
      observer.disconnect();
    };
  }, []);
}
