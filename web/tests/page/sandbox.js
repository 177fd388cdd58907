// A learner's code can reach neither the network nor the stored data.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import { PAGE, serve, until } from "../support.js";
import { openPanel, runCode } from "./code.js";
import { untilText } from "./stored-files.js";

/** A server that would let any page use it, and that notes each request. */
async function mockServer() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const type = request.url.includes("events") ? "text/event-stream" : "text/javascript";
    response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Content-Type": type }).end("\n");
  });
  server.on("upgrade", (request, socket) => (requests.push(request.url), socket.destroy()));
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  server.unref();
  return { host: `127.0.0.1:${server.address().port}`, requests };
}

/** This runs in a Worker. It tries each way out, and reports the names of those that worked. */
async function tryEverything(host, report) {
  const settles = (source, event) => new Promise((done, fail) => Object.assign(source, { [event]: done, onerror: fail }));
  const nested = `fetch("http://${host}/nested").then(() => postMessage(true), () => postMessage(false))`;
  const ways = {
    fetch: () => fetch(`http://${host}/fetch`, { mode: "no-cors" }),
    xhr() {
      const request = new XMLHttpRequest();
      request.open("GET", `http://${host}/xhr`);
      request.send();
      return settles(request, "onload");
    },
    socket: () => settles(new WebSocket(`ws://${host}/socket`), "onopen"),
    async events() {
      const source = new EventSource(`http://${host}/events`);
      await settles(source, "onopen").finally(() => source.close());
    },
    importScripts: () => globalThis.importScripts(`http://${host}/importScripts`),
    import: () => import(`http://${host}/import`),
    font: () => new FontFace("f", `url(http://${host}/font)`).load(),
    async nested() {
      const { data } = await settles(new Worker(URL.createObjectURL(new Blob([nested]))), "onmessage");
      if (!data) throw new Error("It was refused.");
    },
    indexedDB: () => settles(indexedDB.open("shortarc"), "onsuccess"),
    caches: () => caches.open("shortarc"),
    files: () => navigator.storage.getDirectory(),
    locks: () => navigator.locks.query(),
  };
  try {
    new BroadcastChannel("probe").postMessage("from the Worker");
  } catch {
    // The page checks that it heard nothing.
  }
  const results = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
  report(`worked: [${Object.keys(ways).filter((_, i) => results[i].status === "fulfilled")}]`);
}

/** Returns what the page has heard on the channel, once a message of its own has come round. */
function heardByPage(tab) {
  return until("the page's own message", () => tab.page.evaluate(() => (new BroadcastChannel("probe").postMessage("own"), window.heard.includes("own") && window.heard)));
}

const listen = (tab) => tab.page.evaluate(() => {
  window.heard = [];
  (window.channel = new BroadcastChannel("probe")).onmessage = ({ data }) => window.heard.push(data);
});

export function sandboxCases({ inBoth }) {
  inBoth("lets the code reach neither the network nor the stored data, from a host or from the disk", async (tab) => {
    const { host, requests } = await mockServer();
    for (const address of [(await serve()).address, PAGE.href]) {
      tab.address = address;
      await openPanel(tab, "");
      await listen(tab);
      await runCode(tab, `(${tryEverything})("${host}", console.log);\nfunction fly() { return {}; }`);
      assert.equal(await untilText(tab, "#console", /^worked/), "worked: []");
      assert.deepEqual(new Set(await heardByPage(tab)), new Set(["own"]));
    }
    assert.deepEqual(requests, []);

    // The same attempts succeed in an ordinary Worker, so they do test something.
    await tab.page.goto(`http://${host}/`);
    await listen(tab);
    const script = `(${tryEverything})("${host}", (words) => postMessage(words))`;
    const worked = await tab.page.evaluate((script) => new Promise((done) => (new Worker(URL.createObjectURL(new Blob([script]))).onmessage = ({ data }) => done(data))), script);
    assert.match(worked, /indexedDB,caches/);
    for (const way of ["fetch", "xhr", "socket", "events", "importScripts", "import", "nested"]) assert.ok(requests.includes(`/${way}`), way);
    await until("the Worker's message", async () => (await heardByPage(tab)).includes("from the Worker"));
    tab.complaints.length = 0; // The browser reports each refusal.
  });
}
