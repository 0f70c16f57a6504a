// write_page.js PROGRAMS FOLDER SOURCE [ARGUMENT...]: writes a page for one program, with the files that it may read.

import { cpSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { copyStage, escaped, stageHtml } from "./stage_html.js";

const [programs, folder, source, ...given] = process.argv.slice(2);
const home = dirname(source);
const readable = /\.(png|jpe?g|bmp|tga|p[bgpaf]m|hdr|obj|mtl|ply|stl|glb|gltf|bin|[ot]tf|ttc)$/i;

/**
 * Images, models and fonts, but none that are hidden or in a build's folder.
 * @param {string} within
 * @returns {string[]}
 */
function dataFiles(within) {
  return readdirSync(within, { withFileTypes: true }).flatMap((entry) => {
    const path = join(within, entry.name);
    if (entry.name.startsWith(".") || path === dirname(resolve(folder)) || existsSync(join(path, "CMakeCache.txt")))
      return [];
    if (entry.isDirectory()) return entry.name.startsWith("build") ? [] : dataFiles(path);
    return readable.test(path) ? [path] : [];
  });
}

// From its name in the program's folder to its place here. An argument may name a file from anywhere.
const files = new Map(dataFiles(home).map((path) => [relative(home, path), path]));
const args = given.map((word) => {
  if (!existsSync(word) || !statSync(word).isFile()) return word;
  const name = relative(home, word).startsWith("..") ? basename(word) : relative(home, word);
  files.set(name, word);
  return name;
});

rmSync(folder, { recursive: true, force: true });
copyStage(folder, programs, ["multum_own_page"]);
for (const [name, path] of files) {
  cpSync(path, join(folder, "files", name), { dereference: true });
  console.error(`The page holds ${name}`);
}
const title = escaped(basename(source, ".cpp"));
writeFileSync(
  join(folder, "index.html"),
  `<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>:root { color-scheme: light dark; font-family: system-ui, sans-serif } body { max-width: 1000px; margin: 1em auto; padding: 0 1em }</style>
<h1>${title}</h1>
${stageHtml({ top: "", programs, name: "multum_own_page", args, files: [...files.keys()], neverHolds: true })}
<p>Drawn by multum, on your CPU. Click a pixel to see why it has its color.</p>
</html>
`,
);
