// Notices, while a learner's code runs in the Worker, where a value that is no number first appears.
// It changes no result: a Math function still gives NaN, and a name that does not exist is still undefined.

/** Any later notes would mostly follow from the first. */
const MAX_NOTES = 3;
/** It is no mistake to ask for these. The first are in a body only where they apply, and JavaScript itself asks for the last two. */
const OPTIONAL = /^(hurts|shielded|spun|boss|weakTo[A-Z]\w*|escorted|safe|out|prey|owner|deadlyWake|wins|lives|toJSON|then)$/;

/** @param {(words: string, place: Error) => void} tell is given each note, and an error whose stack says where it applies */
export function createWatch(tell) {
  /** @type {Set<string>} */
  const noted = new Set();
  /** The last read beyond a list's end. Good code does that too, so it is told only if an error follows. @type {{ words: string, place: Error } | null} */
  let overrun = null;

  /** @param {string} topic each is noted once @param {string} words */
  function note(topic, words) {
    if (noted.has(topic) || noted.size >= MAX_NOTES) return;
    noted.add(topic);
    tell(words, new Error());
  }

  /** @param {string} name @param {unknown[]} values */
  function noteNaN(name, values) {
    const call = `Math.${name}(${values.slice(0, 4).map((value) => (typeof value === "number" ? +value.toPrecision(4) : value === undefined ? value : "…")).map(String).join(", ")})`;
    const wasGivenNumbers = values.every((value) => typeof value === "number" && !Number.isNaN(value));
    const cause = wasGivenNumbers ? "It has no answer for that." : "What it was given is not a number, so look at where that came from.";
    if (noted.size === 0) note("NaN", `${call} gave NaN, which means "not a number". ${cause}`);
  }

  /** @param {any} owner @param {string} key */
  function noteMissing(owner, key) {
    if (OPTIONAL.test(key)) return;
    if (!Array.isArray(owner)) return note(key, `.${key} does not exist here, so it is undefined. This object has: ${Object.keys(owner).join(", ")}.`);
    if (/^[a-z]/i.test(key)) return note(key, `This is a list, so it has no .${key}. It has .length, and its items are [0], [1] and so on.`);
    const { length } = owner;
    const words = length ? `This list has no item [${key}]. Counting starts from 0, so the last of its ${length} is [${length - 1}].` : "This list is empty. Check its .length first.";
    overrun = { words, place: new Error() };
  }

  // A prototype is asked only for what an object lacks, so reading what is there costs nothing more.
  const [forObjects, forLists] = [Object.prototype, Array.prototype].map((usual) => new Proxy(Object.create(usual), {
    get(target, key, owner) {
      if (typeof key === "string" && !(key in target)) noteMissing(owner, key);
      return Reflect.get(target, key, owner);
    },
  }));

  /** Watches an object that the learner's function is given, and all that is in it. @param {unknown} value */
  function watchObject(value) {
    if (typeof value !== "object" || value === null) return;
    Object.values(value).forEach(watchObject);
    Object.setPrototypeOf(value, Array.isArray(value) ? forLists : forObjects);
  }

  return {
    watchObject,
    /** @param {Record<string, any>} math */
    watchMath(math) {
      for (const name of Object.getOwnPropertyNames(math)) {
        const usual = math[name];
        if (typeof usual !== "function") continue;
        const watched = (/** @type {unknown[]} */ ...values) => {
          const result = usual(...values);
          if (Number.isNaN(result)) noteNaN(name, values);
          return result;
        };
        math[name] = Object.defineProperties(watched, Object.getOwnPropertyDescriptors(usual));
      }
    },
    lastOverrun: () => overrun,
  };
}
