// Asks the game what is on its screen. src/app/description.h defines the answer.

const FACTS = ["playing", "screen", "lesson", "seeded", "unfinished", "ghost", "menu", "marking", "path", "watching", "replay", "outcome", "steerable", "challenge", "cases", "case", "solved", "repeated", "won"];

/** @param {string} line as in "2 failed It turned the long way." */
function readCase(line) {
  const [number, verdict, ...words] = line.split(" ");
  return { number: Number(number), hasPassed: verdict === "passed", words: words.join(" ") };
}

/** @param {Game} game @returns {Shown} */
export function look(game) {
  const answer = game.ccall("page_describe", "string");
  const end = answer.indexOf("\n\n");
  const lines = (end < 0 ? answer : answer.slice(0, end)).split("\n").filter(Boolean);
  const pairs = lines.map((line) => [line.slice(0, line.indexOf("=")), line.slice(line.indexOf("=") + 1)]);
  const fact = (/** @type {string} */ name) => pairs.find(([key]) => key === name)?.[1];
  const facts = (/** @type {string} */ name) => pairs.filter(([key]) => key === name).map(([, value = ""]) => value);
  return {
    playing: fact("playing") === "1",
    screen: fact("screen") ?? "",
    run: fact("path") !== undefined,
    lesson: fact("lesson") === "1",
    seeded: fact("seeded") === "1",
    unfinished: fact("unfinished") === "1",
    ghost: fact("ghost") === "1",
    menu: fact("menu") === "1",
    outcome: /** @type {Shown["outcome"]} */ (fact("outcome") ?? ""),
    challenge: /** @type {Shown["challenge"]} */ (fact("challenge") ?? ""),
    solved: fact("solved") === "1",
    repeated: fact("repeated") === "1",
    won: facts("won"),
    cases: facts("case").map(readCase),
    steerable: facts("steerable"),
    marking: fact("marking") ?? "",
    path: fact("path") ?? "",
    watching: fact("watching") ?? null,
    verdict: fact("replay") ?? "",
    options: pairs.filter(([key = ""]) => !FACTS.includes(key)),
    text: end < 0 ? null : answer.slice(end + 2),
  };
}
