// Keeps the game's sound playing. SDL2_mixer makes the sound, and this decides when it is asked to.

/** The least and the most sound that is queued ahead, in seconds. More is safer, but is heard later. */
const MIN_SOUND_AHEAD = 0.09;
const MAX_SOUND_AHEAD = 0.35;
/** The queue holds enough for this many of the slowest recent frames, and the browser's own margin. */
const FRAMES_OF_SOUND_AHEAD = 3;
const SOUND_MARGIN = 0.04;
/** In each second, the memory of a slow frame shrinks by this many seconds. */
const SLOW_FRAME_DECAY = 0.02;

/**
 * A browser starts sound only in answer to a key or a touch. It may also stop it later: after a phone
 * call, for example, the state is "interrupted". So every key and touch tries to start it again.
 * @param {Game} game
 */
export function resumeSoundOnInput(game) {
  const resume = () => {
    const context = game.SDL2?.audioContext;
    if (context && context.state !== "running" && navigator.userActivation?.isActive !== false) context.resume().catch(() => {});
  };
  for (const type of ["keydown", "pointerdown", "pointerup", "touchend"]) addEventListener(type, resume, true);
}

/**
 * Asks SDL2_mixer for its sound ahead of time.
 *
 * Left alone, SDL's driver mixes each buffer just before it is due, on the thread that also draws the
 * game. Every frame longer than a buffer would then leave a gap, and a buffer long enough for a slow
 * phone would delay the sound on every machine. So we disconnect the driver's node, call its handler
 * ourselves after each frame, and queue the buffers on the browser's audio thread.
 */
export class SoundQueue {
  /** @type {SdlAudioNode | null} */
  #node = null;
  #end = 0; // The sample frame, on the context's clock, at which the queued sound ends.
  #lastFill = 0; // The time of the previous call, in seconds on that clock.
  #slowest = 0; // The longest recent time between two calls, in seconds.

  /** @param {SdlAudio | undefined} sdl */
  fill(sdl) {
    const context = sdl?.audioContext;
    const node = sdl?.audio?.scriptProcessorNode;
    if (!context || !node) return;
    if (node !== this.#node) {
      node.disconnect();
      this.#node = node;
      this.#end = 0;
    }
    if (context.state !== "running") return;
    const { currentTime, sampleRate } = context;
    const horizon = currentTime + this.#secondsAhead(currentTime);
    if (this.#end <= currentTime * sampleRate) this.#end = Math.ceil((currentTime + SOUND_MARGIN) * sampleRate);
    for (; this.#end < horizon * sampleRate; this.#end += node.bufferSize) {
      const buffer = context.createBuffer(2, node.bufferSize, sampleRate);
      node.onaudioprocess({ outputBuffer: buffer });
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.#end / sampleRate);
    }
  }

  /** @param {number} now */
  #secondsAhead(now) {
    // A break of over a second means that the tab was hidden, and not that the machine is slow.
    const frame = now - this.#lastFill > 1 ? 0 : Math.max(0, now - this.#lastFill);
    this.#lastFill = now;
    const wanted = SOUND_MARGIN + FRAMES_OF_SOUND_AHEAD * Math.max(frame, this.#slowest - SLOW_FRAME_DECAY * frame);
    const ahead = Math.min(wanted, MAX_SOUND_AHEAD);
    this.#slowest = (ahead - SOUND_MARGIN) / FRAMES_OF_SOUND_AHEAD;
    return Math.max(ahead, MIN_SOUND_AHEAD);
  }
}
