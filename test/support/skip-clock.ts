/** Real time, which a test can also skip ahead. */
export class SkipClock {
  #offset;
  #timers = new Set();

  constructor(start = Date.now()) {
    this.#offset = start - Date.now();
  }

  now = () => Date.now() + this.#offset;

  after = (ms, task) => {
    const timer = { at: this.now() + ms, task, handle: undefined };
    this.#arm(timer);
    this.#timers.add(timer);
    return () => {
      clearTimeout(timer.handle);
      this.#timers.delete(timer);
    };
  };

  skip(ms) {
    this.#offset += Math.max(0, ms);
    for (const timer of [...this.#timers].sort((a, b) => a.at - b.at)) this.#arm(timer);
  }

  #arm(timer) {
    clearTimeout(timer.handle);
    timer.handle = setTimeout(() => this.#timers.delete(timer) && timer.task(), Math.max(0, timer.at - this.now()));
  }
}
