// write_book.js PROGRAMS BOOK: gathers the site's pages as a book for mdBook. They keep their places in the project,
// with a page in run/ for each demo and lesson, and one in source/ for each file that a page links to.

import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, relative } from "node:path";
import { keysIn, sectionsOf, withEquations, withLinks } from "./markdown.js";
import { copyStage, stageHtml } from "./stage_html.js";

const [programs, book] = process.argv.slice(2);
const web = join(import.meta.dirname, "..");
const root = join(web, "../..");
const pages = join(book, "src");

const read = (/** @type {string} */ path) => readFileSync(join(root, path), "utf8");
const list = (/** @type {string} */ folder) =>
  readdirSync(join(root, folder))
    .filter((name) => !/^(\.|node_modules|__pycache__)/.test(name))
    .sort()
    .map((name) => join(folder, name));
const titleOf = (/** @type {string} */ path) => /^# (.*)/m.exec(read(path))?.[1] ?? path;
const topFrom = (/** @type {string} */ page) => "../".repeat(page.split("/").length - 1);

/** The files and folders that have been linked to. @type {Set<string>} */
const sources = new Set();

/**
 * Where the site has what the project has at `path`.
 * @param {string} path
 */
function placeOf(path) {
  if (!existsSync(join(root, path))) throw new Error(`a page links to ${path}, which is not there`);
  if (manual.includes(path)) return path;
  if (/\.(png|svg)$/.test(path)) {
    cpSync(join(root, path), join(pages, path));
    return path;
  }
  sources.add(path);
  return `source/${path.replace(/\.md$/, "-md")}.md`;
}

/**
 * Text that was written for the file `origin`, with its links made right for `page`. One that starts with a slash is
 * to a page that only the site has.
 * @type {(text: string, origin: string, page: string) => string}
 */
function moved(text, origin, page) {
  const change = (/** @type {string} */ link) => {
    if (link.startsWith("/")) return relative(dirname(page), link.slice(1));
    return relative(dirname(page), placeOf(link ? join(dirname(origin), link).replace(/\/$/, "") : origin));
  };
  return withEquations(withLinks(text, change));
}

/** @type {(page: string, text: string) => void} */
function write(page, text) {
  const equations = text.includes('class="katex')
    ? `\n\n<link rel="stylesheet" href="${topFrom(page)}katex/katex.min.css">\n`
    : "";
  mkdirSync(dirname(join(pages, page)), { recursive: true });
  writeFileSync(join(pages, page), text + equations);
}

/** @param {string} path */
function listing(path) {
  const language = { ".cpp": "cpp", ".hpp": "cpp", ".h": "cpp", ".inc": "cpp", ".py": "python", ".js": "javascript" }[
    extname(path)
  ];
  const text = read(path);
  return text.includes("\0")
    ? "This file is not text.\n"
    : `${"`".repeat(5)}${language ?? "text"}\n${text.trimEnd()}\n${"`".repeat(5)}\n`;
}

/**
 * A comment such as `<!-- live: coverage -->` stands for a stage, which only the site can show.
 * @type {(text: string, page: string) => string}
 */
function withStages(text, page) {
  const where = { top: topFrom(page), programs };
  return text.replace(/<!-- live: (\w+) -->/g, (_, name) => {
    if (name === "knot") return stageHtml({ ...where, name: "multum_live" });
    if (name === "viewer")
      return stageHtml({ ...where, name: "multum_in_page", args: ["view"], keys: keysIn(text), opensFiles: true });
    return stageHtml({
      ...where,
      name: "multum_live",
      args: [name],
      sliders: read(`demos/web/pages/figures/${name}.html`),
    });
  });
}

/**
 * A page for each section of `origin` that has a picture: the demo or lesson of that name. Returns their cards and names.
 * @type {(origin: string, filesOf: (name: string) => string[], commonKeys: string) => {name: string, card: string}[]}
 */
function writeRunPages(origin, filesOf, commonKeys) {
  return sectionsOf(read(origin)).flatMap(({ heading, body }) => {
    const picture = /^!\[(.*)\]\((figures\/(?:demo|lesson)-.*)\)\n/m.exec(body);
    if (!picture) return [];
    const name = /[\w-]+/.exec(heading)?.[0] ?? "";
    const page = `run/${name}.md`;
    const words = commonKeys + body.replace(picture[0], "");
    const stage = stageHtml({
      top: "../",
      programs,
      name: "multum_in_page",
      args: ["demo", name],
      keys: [...new Set([...keysIn(words), "f1", "f2"])],
    });
    const folds = filesOf(name).map((path) => {
      const open = basename(path) === `${name}.cpp` ? " open" : "";
      return `<details${open}><summary>${path}</summary>\n\n${listing(path)}\n</details>\n`;
    });
    write(
      page,
      `# ${name}\n\n${stage}\n\nClick a pixel for its history. The keys work once the picture has been clicked, or reached with Tab.\n\n` +
        `<div class="beside"><div>\n\n${moved(words, origin, page)}\n\n</div><div>\n${folds.join("")}</div></div>\n`,
    );
    const image = placeOf(join(dirname(origin), picture[2]));
    return [
      {
        name,
        card: `<a href="${name}.html"><img src="../${image}" alt="" loading="lazy"><b>${name}</b> ${picture[1]}</a>`,
      },
    ];
  });
}

/** Writing a folder's page links to its files, which join the set while it is being walked. */
function writeSourcePages() {
  for (const path of sources) {
    const page = placeOf(path);
    const link = (/** @type {string} */ inner) =>
      `- [${basename(inner)}](${relative(dirname(page), placeOf(inner))})\n`;
    write(
      page,
      `# ${path}\n\n${statSync(join(root, path)).isDirectory() ? list(path).map(link).join("") : listing(path)}`,
    );
  }
  write(
    "source/index.md",
    `# Source\n\n${[...sources]
      .sort()
      .map((path) => `- [${path}](${relative("source", placeOf(path))})\n`)
      .join("")}`,
  );
}

// The README's table of pages gives their order.
const chapters = list("docs/tour");
const listed = [...read("README.md").matchAll(/^\| \[[^\]]*\]\(([^)]*\.md)\) \|/gm)].map(([, path]) => path);
const manual = ["README.md", ...listed, ...chapters];

rmSync(book, { recursive: true, force: true });
cpSync(join(web, "book"), book, { recursive: true });
copyStage(pages, programs, ["multum_live", "multum_in_page"]);
const katex = join(web, "node_modules/katex");
cpSync(join(katex, "dist"), join(pages, "katex"), {
  recursive: true,
  filter: (path) => /(dist|fonts|katex\.min\.css|woff2)$/.test(path),
});
cpSync(join(katex, "LICENSE"), join(pages, "katex/LICENSE"));

for (const page of manual) write(page, withStages(moved(read(page), page, page), page));
for (const page of ["index.md", "viewer.md"]) {
  const origin = `demos/web/pages/${page}`;
  write(page, withStages(moved(read(origin), origin, page), page));
}
const demos = writeRunPages("docs/demos.md", (name) => list(`demos/${name}`), "");
const lessons = writeRunPages(
  "docs/lessons.md",
  (name) => [`demos/lessons/${name}.cpp`],
  `${read("demos/web/pages/lesson_keys.md")}\n`,
);
const cards = (/** @type {{card: string}[]} */ runs) =>
  `<div class="gallery">${runs.map(({ card }) => card).join("")}</div>`;
write(
  "run/index.md",
  `# Demos and lessons\n\nEach runs in your browser.\n\n## Demos\n\n${cards(demos)}\n\n## Lessons\n\n${cards(lessons)}\n`,
);
writeSourcePages();

/** @type {(title: string, page: string, depth?: number) => string} */
const entry = (title, page, depth = 0) => `${"  ".repeat(depth)}- [${title}](${page})\n`;
const withChapters = (/** @type {string} */ page) =>
  entry(titleOf(page), page) +
  (page === "docs/tour.md" ? chapters.map((chapter) => entry(titleOf(chapter), chapter, 1)).join("") : "");
write(
  "SUMMARY.md",
  [
    entry("multum", "index.md"),
    entry("Demos and lessons", "run/index.md"),
    ...[...demos, ...lessons].map(({ name }) => entry(name, `run/${name}.md`, 1)),
    entry("Your own model", "viewer.md"),
    "\n# Manual\n\n",
    entry("Getting started", "README.md"),
    ...listed.map(withChapters),
    entry("Source", "source/index.md"),
    ...[...sources].sort().map((path) => entry(path, placeOf(path), 1)),
  ].join(""),
);
