// The hosted copy of the page can be installed, plays offline, and picks up a new version.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { it } from "node:test";
import { PAGE, Tab, launch } from "./support.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png", ".webmanifest": "application/manifest+json" };

/** Serves the site from the folder /game/. Like GitHub Pages, it lets the browser keep each file for ten minutes. */
async function serveSite() {
  const host = { version: "first", isBroken: false };
  host.server = createServer((request, response) => {
    const name = /^\/game\/([^?]*)/.exec(request.url)?.[1];
    const file = new URL(`site/${name || "index.html"}`, PAGE);
    if (host.isBroken || name === undefined || !existsSync(file)) return response.writeHead(404).end();
    const type = TYPES[extname(file.pathname)];
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=600" });
    response.end(type === "text/html" ? readFileSync(file, "utf8").replace("<title>", `<meta name="version" content="${host.version}"><title>`) : readFileSync(file));
  });
  await new Promise((resolve) => host.server.listen(0, "127.0.0.1", resolve));
  host.server.unref();
  return Object.assign(host, { address: `http://127.0.0.1:${host.server.address().port}/game/` });
}

it("describes the page for a shared link, and keeps the site's files out of the single page", () => {
  const [head] = /<head>.*<\/head>/s.exec(readFileSync(PAGE, "utf8"));
  assert.match(head, /<meta property="og:description" content="An arena shooter/);
  assert.doesNotMatch(head, /webmanifest|serviceWorker|'self'/);
});

for (const name of ["chrome", "firefox"]) {
  it(`plays offline and picks up a new version, in ${name}`, async (test) => {
    const host = await serveSite();
    const browser = await launch(name);
    test.after(() => browser.close());
    const tab = await Tab.open(browser, host.address);
    const versionAt = async (ending) => {
      await tab.go(`${ending}#arena=duel&mute`);
      await tab.shows(/^playing arena=duel/);
      return tab.page.$eval("meta[name=version]", (meta) => meta.content);
    };

    assert.equal(await versionAt(""), "first");
    await tab.page.evaluate(async () => void (await navigator.serviceWorker.ready));
    assert.deepEqual(tab.complaints, []);
    if (name === "chrome") {
      const session = await tab.page.createCDPSession();
      assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    }

    // On a slow machine the first visit may stop waiting, and then the second has the new version.
    host.version = "newer";
    assert.ok((await versionAt("")) === "newer" || (await versionAt("")) === "newer");
    host.isBroken = true;
    assert.equal(await versionAt(""), "newer");
    host.server.close().closeAllConnections();
    assert.equal(await versionAt("index.html?from=chat"), "newer");
  });
}
