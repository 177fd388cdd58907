// Makes sure that only one tab plays an unfinished game. This is the page's side of src/platform/lease.h.
//
// A lease is a Web Lock, which the browser gives up when its tab closes or crashes. Browsers have Web Locks only
// on https, on localhost and from a disk. Elsewhere every lease is granted.

const MILLISECONDS_BETWEEN_LOOKS = 250;

/** @typedef {{ name: string, isAnswered: boolean, isHeld: boolean, isWanted: boolean, release: () => void }} Lease */

export class Leases {
  #store;
  /** The leases that the game has not released, by their handles. @type {Map<number, Lease>} */
  #leases = new Map();
  #lastHandle = 0;
  /** For each lock that this tab holds or has asked for, a promise of its end. @type {Map<string, Promise<unknown>>} */
  #ends = new Map();
  /** The locks that other tabs held at the last look. @type {Set<string | undefined>} */
  #elsewhere = new Set();

  /** @param {import("./store.js").Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Starts to watch the other tabs. Call it before the game starts. */
  async open() {
    await this.#look();
    setInterval(() => this.#look(), MILLISECONDS_BETWEEN_LOOKS);
  }

  async #look() {
    const ours = new Set(this.#ends.keys());
    const { held = [] } = (await navigator.locks?.query().catch(() => {})) ?? {};
    this.#elsewhere = new Set(held.map(({ name }) => name).filter((name = "") => !ours.has(name) && !this.#ends.has(name)));
  }

  /** Asks for a lease, and returns its handle at once. @param {string} name */
  take(name) {
    const lease = { name, isAnswered: false, isHeld: false, isWanted: true, release: () => {} };
    this.#leases.set(++this.#lastHandle, lease);
    // This tab may still be letting go of the same lock, and must not be refused because of that.
    /** @type {Promise<unknown>} */
    const end = Promise.resolve(this.#ends.get(name))
      .then(() => navigator.locks.request(name, { ifAvailable: true }, (lock) => this.#hold(lease, lock !== null)))
      .catch(() => this.#hold(lease, true))
      .then(() => this.#ends.get(name) === end && this.#ends.delete(name));
    this.#ends.set(name, end);
    return this.#lastHandle;
  }

  /**
   * Lasts as long as the lock is to be held. The next holder must see all that the last one saved, so the
   * files are loaded before the game gets its answer, and are stored before the lock is given up.
   * @param {Lease} lease @param {boolean} isGranted
   */
  async #hold(lease, isGranted) {
    if (isGranted) await this.#store.refresh();
    Object.assign(lease, { isAnswered: true, isHeld: isGranted });
    if (isGranted && lease.isWanted) await new Promise((done) => (lease.release = () => done(null)));
    await this.#store.saved();
  }

  /** @param {number} handle */
  isAnswered(handle) {
    return this.#leases.get(handle)?.isAnswered ?? false;
  }

  /** @param {number} handle */
  isHeld(handle) {
    return this.#leases.get(handle)?.isHeld ?? false;
  }

  /** @param {number} handle */
  release(handle) {
    const lease = this.#leases.get(handle);
    if (!lease) return;
    this.#leases.delete(handle);
    lease.isWanted = false;
    lease.release();
  }

  /** @param {string} name */
  isTaken(name) {
    return this.#elsewhere.has(name) || [...this.#leases.values()].some((lease) => lease.name === name);
  }
}
