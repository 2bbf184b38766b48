import { useEffect } from "react";

const STEPS: Readonly<Record<string, number>> = { j: 1, k: -1 };

function onKey(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
  if (ctrlKey || metaKey || altKey || !(target instanceof HTMLElement)) return;
  if (target.closest("input, textarea, select, dialog")) return;
  const rows = [...document.querySelectorAll<HTMLElement>("[data-row]")];
  const at = rows.findIndex((row) => row.contains(target));
  const step = STEPS[key.toLowerCase()];
  const controls = [...(rows[at]?.querySelectorAll<HTMLElement>("[aria-keyshortcuts]") ?? [])];
  const control = controls.find(({ ariaKeyShortcuts }) => ariaKeyShortcuts?.toLowerCase() === key.toLowerCase());
  // Enter on a button inside the row is that button's, and a key that is held down must not mark the whole list.
  if (step) rows[at < 0 ? 0 : at + step]?.focus();
  else if (control && !repeat && (key !== "Enter" || target === rows[at])) {
    control.click();
    if ("advances" in control.dataset) rows[at + 1]?.focus();
  } else return;
  event.preventDefault();
}

/** `j` and `k` move between the page's rows. Any other key presses the control of the focused row that names it. */
export function useRowKeys(): void {
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
