// Measures how often the screen is refreshed. A browser does not say, but it calls the game once for each refresh.

const USUAL_RATE = 60;
const REFRESHES_PER_SAMPLE = 40;
/** A change of rate restarts the game's choice of detail, so a change smaller than this share is ignored. */
const LEAST_CHANGE = 0.08;

/** @param {number[]} values */
function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;
}

export class RefreshMeter {
  /** Refreshes a second. It is never less than 60. */
  rate = USUAL_RATE;
  /** The milliseconds from the start of each recent call to the start of the next. @type {number[]} */
  #intervals = [];
  /** The milliseconds that the game took in each of those calls. @type {number[]} */
  #work = [];
  #lastStart = 0;
  #lastSample = 0; // The rate that the previous sample gave.

  /** Notes one call of the game. @param {number} start @param {number} end both in milliseconds */
  note(start, end) {
    this.#intervals.push(start - this.#lastStart);
    this.#work.push(end - start);
    this.#lastStart = start;
    if (this.#intervals.length < REFRESHES_PER_SAMPLE) return;
    this.#judge();
    this.#intervals = [];
    this.#work = [];
  }

  #judge() {
    // Some browsers round their clock to a millisecond, so the typical intervals are averaged.
    const middle = median(this.#intervals);
    const typical = this.#intervals.filter((interval) => Math.abs(interval - middle) < 0.4 * middle);
    if (typical.length < 0.75 * REFRESHES_PER_SAMPLE) return;
    const rate = Math.max(USUAL_RATE, Math.round((1000 * typical.length) / typical.reduce((sum, interval) => sum + interval)));
    // A sample may span a change of rate, so it counts only if it agrees with the one before.
    const isSteady = Math.abs(rate - this.#lastSample) <= (LEAST_CHANGE / 4) * rate;
    this.#lastSample = rate;
    if (!isSteady) return;

    // A busy game misses refreshes. So a lower rate counts only if the game left time for the present one.
    const hadTime = median(this.#work) < 500 / this.rate;
    if (rate > this.rate * (1 + LEAST_CHANGE) || (hadTime && rate < this.rate * (1 - LEAST_CHANGE))) this.rate = rate;
  }
}
