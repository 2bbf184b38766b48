import { useLayoutEffect, useSyncExternalStore } from "react";
import { stored } from "./stored.js";

export type Theme = "light" | "dark";

const chosen = stored("taintline.theme");
const systemDark = matchMedia("(prefers-color-scheme: dark)");

function watchSystem(notify: () => void): () => void {
  systemDark.addEventListener("change", notify);
  return () => systemDark.removeEventListener("change", notify);
}

/** The operator's choice, or else the system's. */
export function useTheme(): Theme {
  const system = useSyncExternalStore(watchSystem, () => (systemDark.matches ? "dark" : "light"));
  return (chosen.use() ?? system) === "dark" ? "dark" : "light";
}

export function useThemedPage(): void {
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
}

/** Choosing what the system has goes back to following it. */
export function chooseTheme(theme: Theme): void {
  chosen.set((theme === "dark") === systemDark.matches ? null : theme);
}
