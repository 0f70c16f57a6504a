// What the project's Markdown needs before mdBook can take it.

import katex from "katex";

/**
 * `change` is given each stretch of `text` that is not code.
 * @type {(text: string, change: (prose: string) => string) => string}
 */
const outsideFences = (text, change) =>
  text
    .split(/(^````?[^`\n]*\n[^]*?^````?$)/m)
    .map((piece, i) => (i % 2 === 0 ? change(piece) : piece))
    .join("");

/**
 * Markdown still reads what lies between the tags, so its marks are spelled as numbers.
 * @type {(tex: string, displayMode: boolean) => string}
 */
const typeset = (tex, displayMode) =>
  katex
    .renderToString(tex, { displayMode })
    .replace(/\n/g, " ")
    .replace(/[\\*_`[\]|~$]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Sets equations in GitHub's three forms. A mistake in one is thrown.
 * @param {string} text
 */
export function withEquations(text) {
  const blocksSet = text.replace(/^```math\n([^]*?)^```$/gm, (_, tex) => typeset(tex, true));
  return outsideFences(blocksSet, (prose) =>
    prose.replace(/`[^`]*`|\$\$([^$]+)\$\$|\$([^$]+)\$/g, (all, block, inline) =>
      (block ?? inline) ? typeset(block ?? inline, block !== undefined) : all,
    ),
  );
}

/**
 * Gives each link and image within the project the address that `change` makes of its own.
 * @type {(text: string, change: (path: string) => string) => string}
 */
export const withLinks = (text, change) =>
  outsideFences(text, (prose) =>
    prose.replace(/`[^`]*`|\]\((?![a-z]+:)([^)#\s]*)(#[^)]*)?\)/g, (all, path, anchor = "") =>
      path === undefined ? all : `](${change(path)}${anchor})`,
    ),
  );

/**
 * The parts of a page under each `## ` heading.
 * @param {string} text
 */
export const sectionsOf = (text) =>
  text
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      const [heading, ...lines] = section.split("\n");
      return { heading, body: lines.join("\n").trim() };
    });

/**
 * The keys in the first column of a page's table of them, as an input script names them.
 * @param {string} text
 */
export function keysIn(text) {
  const table = /^\| Key .*\n(?:\|.*\n?)+/m.exec(text)?.[0] ?? "";
  const column = table.replace(/^\|([^|]*).*/gm, "$1").replace(/arrows/gi, "Left Right Up Down");
  const found = column.matchAll(/`(.)`|\b(Space|Left|Right|Up|Down|F\d)\b(?! click| drag)/g);
  return [...new Set([...found].map(([, letter, name]) => (letter ?? name).toLowerCase()))];
}
