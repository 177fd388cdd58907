// The game's files outlast the tab, whatever happens to it, and all tabs share them.
import assert from "node:assert/strict";
import { linkTo, until } from "../support.js";
import { SITTER, STORE, exposeFiles, read, storedPaths, tabBeside, told, untilRead, write, writeNoise } from "./stored-files.js";

const score = (points, initials, id) => `score = ${points} ${initials} 1 2027-01-02 hard 00000000000000aa 000000000000000${id} Arcade\n`;

/** Stops a tab from hearing of other tabs' changes, as if both acted in the same instant. */
function deafen(tab) {
  return tab.page.evaluateOnNewDocument(() => {
    window.isDeaf = true;
    const listen = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, listener, options) {
      const isNews = this instanceof BroadcastChannel || type === "visibilitychange";
      listen.call(this, type, isNews ? (event) => window.isDeaf || listener(event) : listener, options);
    };
  });
}

export function storageCases({ inBoth, inChrome }) {
  inBoth("keeps what is written just before the tab closes, or as it leaves the page", async (tab) => {
    await exposeFiles(tab);
    await tab.go("#arena=lab");
    await tab.page.evaluate((path) => addEventListener("pagehide", () => window.files.writeFile(path, "goodbye")), `${STORE}/leaving.txt`);
    await tab.go("#arena=lab");
    await untilRead(tab, "leaving.txt", /^goodbye$/);
    const next = await exposeFiles(await tabBeside(tab));
    await write(tab, "closing.txt", "1..9 fire\n".repeat(20000));
    await tab.close();
    await next.go("#arena=lab");
    await until("the closed tab's file", async () => (await read(next, "closing.txt"))?.length === 200000);
    await next.close();
  });

  inBoth("shows each tab the other's new, grown and deleted files", async (tab) => {
    const [first, second] = [await exposeFiles(tab), await exposeFiles(await tabBeside(tab))];
    for (const each of [first, second]) await each.go("#arena=lab");
    const replay = "replays/recent-0000000000000001.txt";
    await write(first, replay, "two seconds");
    await untilRead(second, replay, /^two seconds$/);
    await write(first, replay, "twelve minutes");
    await untilRead(second, replay, /^twelve minutes$/);
    await second.page.evaluate((path) => window.files.unlink(path), `${STORE}/${replay}`);
    await untilRead(first, replay, /^null$/);
  });

  inChrome("finishes a write that the browser dropped with its tab, and only once", async (tab) => {
    await exposeFiles(tab);
    await tab.go("#arena=lab");
    await write(tab, "quiz.txt", "one answer");
    await until("the quiz", async () => (await tab.stored(/quiz.txt/)).length);
    tab.page.on("dialog", (dialog) => dialog.accept()); // The page asks before it is left, once it has seen the write fail.
    await tab.page.evaluate(() => (IDBTransaction.prototype.commit = IDBTransaction.prototype.abort));
    await write(tab, "quiz.txt", "two answers");
    await tab.go("#arena=lab");
    await untilRead(tab, "quiz.txt", /^two answers$/); // The old page's note may reach the new page after it has started.
    await write(tab, "quiz.txt", "three answers");
    await tab.go("#arena=lab");
    await until("only the last text", async () => (await tab.stored(/quiz.txt/)).join() === "three answers");
  });

  inChrome("merges the scores and progress that two tabs save at the same moment", async (tab) => {
    const tabs = [await exposeFiles(await tabBeside(tab)), await exposeFiles(tab)];
    for (const tab of tabs) await deafen(tab).then(() => tab.go("#arena=lab"));
    await write(tabs[0], "scores.ini", `version = 2\n${score(700, "ADA", 1)}${score(500, "KIM", 2)}`);
    await write(tabs[1], "scores.ini", `version = 2\n${score(700, "---", 1)}${score(600, "LEO", 3)}`);
    await write(tabs[0], "progress.ini", "version = 2\nsortie.reached = 9\n");
    await write(tabs[1], "progress.ini", "version = 2\nsortie.reached = 4\ntide.won = 1\n");
    await until("four versions", async () => (await tabs[0].stored(/scores|progress/)).length === 4);
    for (const tab of tabs) await tab.page.evaluate(() => (window.isDeaf = false));
    for (const tab of tabs) await write(tab, "news.txt", "any change wakes the other tab");
    await until("two versions", async () => (await tabs[0].stored(/scores|progress/)).length === 2);
    await tabs[0].close();

    // The game rewrites both files after a win, so they then hold what it understood.
    await tabs[1].go(linkTo(SITTER));
    await tabs[1].page.keyboard.down(" ");
    await untilRead(tabs[1], "scores.ini", /^time = /m);
    assert.deepEqual((await read(tabs[1], "scores.ini")).match(/^score = \d+ \S+/gm), ["score = 700 ADA", "score = 600 LEO", "score = 500 KIM"]);
    assert.match(await read(tabs[1], "progress.ini"), /^sortie.reached = 9$/m);
    assert.match(await read(tabs[1], "progress.ini"), /^tide.won = 1$/m);
    assert.equal(await tabs[1].page.evaluate(() => window.files.readdir("/libsdl/shortarc").join().includes("damaged")), false);
  });

  inChrome("removes old replays when storage is full, and names what still does not fit", async (tab) => {
    await exposeFiles(tab);
    const session = await tab.page.createCDPSession();
    const setQuota = (quotaSize) => session.send("Storage.overrideQuotaForOrigin", { origin: new URL(tab.address).origin, quotaSize });
    await setQuota(13e6);
    await tab.go("#arena=lab");
    // Chromium sometimes counts the last file twice, so replays are added until it refuses one, and the sizes below have room to spare.
    const replay = (number) => `replays/${number < 2 ? "recent" : "score"}-${`${number}`.padStart(16, "0")}.txt`;
    const isFull = () => tab.page.$eval("#words", (words) => words.textContent.includes("Not saved: a replay"));
    let count = 0;
    for (; !(await isFull()); count++) {
      await writeNoise(tab, replay(count), 1e6);
      await until(replay(count), async () => (await isFull()) || (await storedPaths(tab, /replays/)).length > count);
    }
    await tab.page.evaluate((path) => window.files.unlink(path), `${STORE}/${replay(--count)}`);
    await told(tab, /everything is saved/);

    await writeNoise(tab, "arenas/small.png", 3.5e6);
    await told(tab, /replays? w\w+ removed/);
    assert.equal((await storedPaths(tab, /small.png/)).length, 1);
    await until("the oldest to go", async () => (await read(tab, replay(0))) === null);
    const left = await storedPaths(tab, /replays/);
    assert.equal(left.at(-1), `/${replay(count - 1)}`);

    await writeNoise(tab, "arenas/huge.png", 14e6);
    await told(tab, /Not saved: huge.png\./);
    await setQuota(1e8);
    await told(tab, /everything is saved/);
    assert.deepEqual(await storedPaths(tab, /replays/), left, "no replay gives way in vain");
    assert.equal((await storedPaths(tab, /huge.png/)).length, 1);
  });

  inChrome("says so where storage is refused, and plays on", async (tab) => {
    await exposeFiles(tab);
    await tab.page.evaluateOnNewDocument(() => {
      const get = () => {
        throw new DOMException("refused", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
    });
    await tab.go(linkTo(SITTER));
    assert.match(await tab.message(), /refuses storage/);
    await tab.page.keyboard.down(" ");
    await untilRead(tab, "scores.ini", /^time = /m);
    assert.match(await tab.message(), /refuses storage/);
  });

  inChrome("asks for persistent storage once there is a score to lose", async (tab) => {
    await exposeFiles(tab);
    await tab.page.evaluateOnNewDocument(() => {
      if (navigator.storage) navigator.storage.persist = async () => (window.hasAskedToPersist = true); // about:blank has none.
    });
    await tab.go("#arena=lab");
    assert.equal(await tab.page.evaluate(() => window.hasAskedToPersist), undefined);
    await write(tab, "scores.ini", score(1, "ADA", 1));
    await until("the request", () => tab.page.evaluate(() => window.hasAskedToPersist));
  });
}
