// node bundle.js FOLDER: joins page.js and all that it imports into FOLDER/page.js, and writes the
// licence of each npm package in it to FOLDER/licences.txt. cmake/MakePage.cmake puts both in the page.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { readManual } from "./code/manual.js";

const source = fileURLToPath(new URL(".", import.meta.url));
const folder = resolve(process.argv[2]);

const settings = { absWorkingDir: source, bundle: true, minify: true, target: "es2022" };
const { outputFiles: [worker] } = await build({ ...settings, entryPoints: ["code/worker.js"], write: false });
const { metafile } = await build({
  ...settings,
  entryPoints: ["page.js"],
  outdir: folder,
  define: { WORKER_SCRIPT: JSON.stringify(worker.text), MANUAL: JSON.stringify(readManual()) },
  metafile: true,
});

/** The names of the packages, by the text of their licence. Many share one. */
const licences = new Map();
const packages = Object.keys(metafile.inputs).map((path) => /^(.*node_modules\/(?:@[^/]+\/)?[^/]+)/.exec(path)?.[1]);
for (const path of new Set(packages.filter(Boolean).sort())) {
  const file = readdirSync(join(source, path)).find((name) => /^licen[cs]e/i.test(name));
  if (!file) throw new Error(`${path} has no licence file.`);
  const text = readFileSync(join(source, path, file), "utf8");
  licences.set(text, [...(licences.get(text) ?? []), path.replace(/^.*node_modules\//, "")]);
}
writeFileSync(join(folder, "licences.txt"), [...licences].map(([text, names]) => `${names.join(", ")}\n\n${text}`).join("\n"));
