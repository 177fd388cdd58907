// The game mixes its sound a little ahead, and this plays the pieces end to end.

const SECONDS_AHEAD = 0.09;
const SECONDS_TO_START = 0.03;

class Speaker {
  /** @type {AudioContext | null} */
  #context = null;
  #rate = 0;
  #next = 0; // the frame, on the context's clock, at which the next piece starts

  /** A browser allows sound only from a key or a touch. */
  wake() {
    if (!this.#rate || navigator.userActivation?.isActive === false) return;
    this.#context ??= new AudioContext({ sampleRate: this.#rate });
    if (this.#context.state === "suspended") void this.#context.resume();
  }

  /** In frames. @param {number} rate */
  wanted(rate) {
    this.#rate = rate;
    if (this.#context?.state !== "running") return 0;
    const now = this.#context.currentTime;
    if (this.#next < now * rate) this.#next = Math.ceil((now + SECONDS_TO_START) * rate);
    return Math.max(0, Math.ceil((now + SECONDS_AHEAD) * rate - this.#next));
  }

  /** @param {Int16Array} stereo */
  play(stereo) {
    if (!this.#context) return;
    const frames = stereo.length / 2;
    const buffer = this.#context.createBuffer(2, frames, this.#rate);
    for (const side of [0, 1]) {
      const samples = buffer.getChannelData(side);
      for (let i = 0; i < frames; i++) samples[i] = (stereo[2 * i + side] ?? 0) / 32768;
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#next / this.#rate);
    this.#next += frames;
  }
}
