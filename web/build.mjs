// Bundles CodeMirror into the page's files, with its licences. The result is committed.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const vendor = "../orchestrator/slm_code_interpreter/server/static/vendor";
const { metafile } = await build({
  entryPoints: ["codemirror.js"],
  outdir: vendor,
  banner: { js: "// CodeMirror 6, bundled by web/build.mjs. Its licences are in LICENSE.txt." },
  format: "esm",
  bundle: true,
  minify: true,
  metafile: true,
});
const folders = Object.keys(metafile.inputs).flatMap((path) => path.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
const licence = (folder) => `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/LICENSE`)}`;
writeFileSync(`${vendor}/LICENSE.txt`, [...new Set(folders)].sort().map(licence).join("\n\n"));
