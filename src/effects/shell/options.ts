import type { Value } from "./value.js";

/** A command line split into options and operands, in the manner of getopt. */
export class Options {
  readonly operands: Value[] = [];
  readonly #given: [name: string, value?: Value][] = [];

  /**
   * @param valued the options that take a value, separated by spaces
   * @param endsAtOperand whether everything from the first operand on belongs to another program
   */
  constructor(args: readonly Value[], valued = "", endsAtOperand = false) {
    const takesValue = new Set(valued.split(/\s+/));
    let isOver = false;
    for (let at = 0, arg = args[0]; arg; arg = args[++at]) {
      const { text } = arg;
      if (isOver || !/^-./.test(text)) {
        this.operands.push(arg);
        isOver ||= endsAtOperand;
      } else if (text === "--") isOver = true;
      else if (takesValue.has(text)) this.#given.push([text, args[++at]]);
      else if (text.startsWith("--")) {
        const [name = ""] = text.split("=", 1);
        this.#given.push([name, name === text ? undefined : { ...arg, text: text.slice(name.length + 1) }]);
      } else {
        const letters = [...text.slice(1, 40)].map((letter) => `-${letter}`);
        const index = letters.findIndex((name) => takesValue.has(name));
        for (const name of index < 0 ? letters : letters.slice(0, index)) this.#given.push([name]);
        const attached = text.slice(index + 2);
        if (index >= 0) this.#given.push([letters[index] ?? "", attached ? { ...arg, text: attached } : args[++at]]);
      }
    }
  }

  has(names: string): boolean {
    const wanted = names.split(/\s+/);
    return this.#given.some(([name]) => wanted.includes(name));
  }

  values(names: string): Value[] {
    const wanted = names.split(/\s+/);
    return this.#given.flatMap(([name, value]) => (value && wanted.includes(name) ? [value] : []));
  }
}
