/** A map that drops its oldest entry rather than grow without end. */
export class Recent<Value> extends Map<string, Value> {
  constructor(private readonly limit: number) {
    super();
  }

  override set(key: string, value: Value): this {
    this.delete(key);
    if (this.size >= this.limit) this.delete(this.keys().next().value ?? "");
    return super.set(key, value);
  }
}
