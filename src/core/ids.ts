import { randomUUID } from "node:crypto";

export function newId(): string {
  return `tl_${randomUUID().replaceAll("-", "").slice(-20)}`;
}
