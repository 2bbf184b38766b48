const SECOND = 1000;
const UNITS = [
  ["day", 86_400 * SECOND],
  ["hour", 3600 * SECOND],
  ["minute", 60 * SECOND],
] as const;

const relative = new Intl.RelativeTimeFormat("en", { style: "short" });
const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });
const dateAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short", hourCycle: "h23" });

export const number = (value: number): string => value.toLocaleString("en");
export const counted = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const words = (name: string): string => name.replaceAll("_", " ");
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function percent(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  return share.toLocaleString("en", { style: "percent", maximumFractionDigits: share < 0.1 ? 1 : 0 });
}

export function duration(ms: number): string {
  const rounded = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 2 });
  return ms < SECOND ? `${rounded(ms)} ms` : `${rounded(ms / SECOND)} s`;
}

/** The date is left out today. */
export function moment(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return (isToday ? timeOfDay : dateAndTime).format(time);
}

export function fromNow(time: number): string {
  const distance = time - Date.now();
  const [unit, size] = UNITS.find(([, size]) => Math.abs(distance) >= size) ?? ["second", SECOND];
  return relative.format(Math.round(distance / size), unit);
}
