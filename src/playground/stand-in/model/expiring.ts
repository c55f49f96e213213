/** A map whose entries all live equally long, so the expired ones are always at its front. */
export class Expiring<Value> {
  readonly #entries = new Map<string, { value: Value; until: number }>();

  constructor(
    private readonly now: () => number,
    private readonly lifeMs: number,
  ) {}

  get(key: string): Value | undefined {
    const entry = this.#entries.get(key);
    return entry && entry.until > this.now() ? entry.value : undefined;
  }

  set(key: string, value: Value): void {
    const now = this.now();
    for (const [oldest, { until }] of this.#entries) {
      if (until > now) break;
      this.#entries.delete(oldest);
    }
    this.#entries.delete(key);
    this.#entries.set(key, { value, until: now + this.lifeMs });
  }
}
