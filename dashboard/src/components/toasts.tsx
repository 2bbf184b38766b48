import { type ReactNode, useSyncExternalStore } from "react";
import type { Tone } from "./badges.js";

const SHOWN_AT_MOST = 3;

interface Toast {
  readonly id: number;
  readonly tone: Tone;
  readonly content: ReactNode;
}

let toasts: readonly Toast[] = [];
let lastId = 0;
const listeners = new Set<() => void>();

function show(next: readonly Toast[]): void {
  toasts = next;
  for (const notify of listeners) notify();
}

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

const dismiss = (id: number): void => show(toasts.filter((other) => other.id !== id));

export function toast(tone: Tone, content: ReactNode, ms = 6000): void {
  const id = ++lastId;
  show([...toasts, { id, tone, content }].slice(-SHOWN_AT_MOST));
  setTimeout(() => dismiss(id), ms);
}

/** Lengthens the page by the toasts' height, and scrolls the focused control out from under them. */
function keepClear(stack: HTMLElement | null): (() => void) | undefined {
  if (!stack) return;
  const uncover = (): void => {
    const { top, left, height } = stack.getBoundingClientRect();
    document.documentElement.style.setProperty("--toasts", `${height && innerHeight - top}px`);
    const focused = document.activeElement;
    if (!height || !focused?.closest("main") || focused.matches("main, dialog *")) return;
    const box = focused.getBoundingClientRect();
    if (box.bottom > top && box.top < innerHeight && box.right > left) focused.scrollIntoView({ block: "nearest" });
  };
  const observer = new ResizeObserver(uncover);
  observer.observe(stack);
  addEventListener("focusin", uncover);
  return () => {
    observer.disconnect();
    removeEventListener("focusin", uncover);
  };
}

export function Toasts(): ReactNode {
  return (
    <div className="toasts" role="log" aria-label="Notifications" ref={keepClear}>
      {useSyncExternalStore(subscribe, () => toasts).map(({ id, tone, content }) => (
        <div key={id} className={`toast ${tone}`}>
          <div>{content}</div>
          <button type="button" className="quiet" aria-label="Dismiss" onClick={() => dismiss(id)}>
            ×
          </button>
        </div>
      ))}
    </div>
  );
}
