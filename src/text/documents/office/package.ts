import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { Parser } from "htmlparser2";
import { type Entry, fromBufferPromise } from "yauzl";
import { decodeText } from "../decode.js";
import type { Allowance } from "../nesting.js";

export type Attributes = Readonly<Record<string, string>>;

export interface Part {
  /** In lower case, since Office compares names that way. */
  readonly name: string;
  /** Absent when it cannot be unpacked. */
  readonly bytes?: Buffer;
  readonly isWhole: boolean;
}

export interface Visitor {
  open?(name: string, attributes: Attributes): void;
  text?(text: string): void;
  comment?(text: string): void;
  close?(name: string): void;
}

/** A writer may choose any prefix for a namespace. */
export const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Nothing when the part is not XML. */
export function xmlOf(bytes: Buffer | undefined): string | undefined {
  if (!bytes) return undefined;
  const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(bytes.toString("latin1", 0, 100))?.[1];
  const text = decodeText(bytes, declared);
  return text !== undefined && /^\s*</.test(text) ? text : undefined;
}

export function visit(xml: string, visitor: Visitor): void {
  const handlers: ConstructorParameters<typeof Parser>[0] = {
    onopentag: (name, attributes) => visitor.open?.(localName(name), attributes),
    ontext: (text) => visitor.text?.(text),
    oncomment: (text) => visitor.comment?.(text),
    onclosetag: (name) => visitor.close?.(localName(name)),
  };
  new Parser(handlers, { xmlMode: true }).end(xml);
}

/** The attributes of each element of that name. */
export function elementsOf(part: Part | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  visit(xmlOf(part?.bytes) ?? "", { open: (name, attributes) => void (name === wanted && found.push(attributes)) });
  return found;
}

/** The zip archive that an Office file is. */
export class Package {
  readonly #named: Map<string, Part>;

  private constructor(
    /** Two may have one name. */
    readonly parts: readonly Part[],
    readonly isEncrypted: boolean,
  ) {
    this.#named = new Map(parts.map((part) => [part.name, part]));
  }

  /** Nothing when it is some other archive. Sizes are added up before anything is unpacked, and yauzl holds each to its word. */
  static async open(bytes: Buffer, allowance: Allowance): Promise<Package | undefined> {
    const zip = await fromBufferPromise(bytes);
    const entries: Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    if (!entries.some(({ fileName }) => fileName.toLowerCase() === "[content_types].xml")) return undefined;
    for (const entry of entries) allowance.spendOnPart(entry.uncompressedSize);
    const parts: Part[] = [];
    for (const entry of entries) {
      const unpacked = await zip
        .openReadStreamPromise(entry)
        .then(buffer)
        .catch(() => undefined);
      const isWhole = unpacked !== undefined && crc32(unpacked) === entry.crc32;
      parts.push({ name: entry.fileName.toLowerCase(), bytes: unpacked, isWhole });
    }
    return new Package(
      parts,
      entries.some((entry) => entry.isEncrypted()),
    );
  }

  get(name: string): Part | undefined {
    return this.#named.get(name);
  }

  relationshipsOf({ name }: Part): Part | undefined {
    return this.get(posix.join(posix.dirname(name), "_rels", `${posix.basename(name)}.rels`));
  }

  /** The parts that one refers to, by the id of the reference. */
  related(part: Part): Map<string, Part> {
    const related = new Map<string, Part>();
    for (const { Id = "", Target = "" } of elementsOf(this.relationshipsOf(part), "Relationship")) {
      const target = this.get(posix.resolve("/", posix.dirname(part.name), Target).slice(1).toLowerCase());
      if (target) related.set(Id, target);
    }
    return related;
  }

  /** Sheets or slides in the order that a person sees, which is not that of their names. */
  listed(owner: string, element: string): { part?: Part; attributes: Attributes }[] {
    const list = this.get(owner);
    const related = list && this.related(list);
    return elementsOf(list, element).map((attributes) => {
      const id = Object.entries(attributes).find(([name]) => name.endsWith(":id"))?.[1];
      return { part: related?.get(id ?? ""), attributes };
    });
  }
}
