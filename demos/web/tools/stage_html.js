// The markup of a stage, and the files that it needs beside it.

import { cpSync, statSync } from "node:fs";
import { join } from "node:path";

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * Copies the stage's scripts and some programs into `folder`/stage.
 * @type {(folder: string, programs: string, names: string[]) => void}
 */
export function copyStage(folder, programs, names) {
  const filter = (/** @type {string} */ path) => !/(cores\.js|\.d\.ts)$/.test(path);
  cpSync(join(import.meta.dirname, "../stage"), join(folder, "stage"), { recursive: true, filter });
  for (const file of names.flatMap((name) => [`${name}.js`, `${name}.wasm`]))
    cpSync(join(programs, file), join(folder, "stage", file));
}

/**
 * It has no empty line, so Markdown leaves it alone.
 * @param {object} stage
 * @param {string} stage.top The way from the page to the folder that holds stage/.
 * @param {string} stage.programs The folder in which the build left the program.
 * @param {string} stage.name
 * @param {string[]} [stage.args]
 * @param {string[]} [stage.files] Those in files/, beside the page, that the program is to find.
 * @param {string[]} [stage.keys] Each gets a button, for those with no keyboard.
 * @param {string} [stage.sliders] A figure's inputs.
 * @param {boolean} [stage.opensFiles]
 * @param {boolean} [stage.neverHolds] The picture goes on moving while a history is shown.
 */
export function stageHtml({ top, programs, name, args = [], files = [], keys = [], sliders, opensFiles, neverHolds }) {
  const program = {
    program: `${top}stage/${name}.js`,
    bytes: statSync(join(programs, `${name}.wasm`)).size,
    args,
    files,
  };
  const buttons = (/** @type {Record<string, string>} */ labels) =>
    Object.entries(labels)
      .map(([action, label]) => `<button type="button" data-action="${action}">${label}</button>`)
      .join("");
  const choosers = `<label class="button">Open files<input type="file" multiple></label>
    <label class="button">Open a folder<input type="file" webkitdirectory></label>`;
  return `<div class="stage" data-program="${escaped(JSON.stringify(program))}"${neverHolds ? " data-never-holds" : ""}>
    <link rel="stylesheet" href="${top}stage/stage.css">
    <div class="screen"><canvas tabindex="0" role="application"></canvas><progress aria-label="Loading"></progress><span class="ring" hidden></span></div>
    ${sliders ? `<form class="sliders bar">${sliders}</form>` : ""}
    <div class="bar">${opensFiles ? choosers : ""}${buttons({ pause: "Pause", restart: "Run again", ...(sliders ? {} : { fullscreen: "Full screen" }) })}
      ${keys.map((key) => `<button type="button" data-key="${escaped(key)}">${escaped(key)}</button>`).join("")}
      <span class="status"${sliders ? " hidden" : ""}></span></div>
    <div class="log" role="log"></div>
    <details class="more"><summary>Without a mouse</summary>
      ${sliders ? "" : `<div class="bar">${buttons({ left: "Drag left", right: "Drag right", up: "Drag up", down: "Drag down", nearer: "Zoom in", farther: "Zoom out" })}</div>`}
      <form class="ask bar"><label>x <input name="x" type="number" min="0" value="120" required></label>
        <label>y <input name="y" type="number" min="0" value="70" required></label><button>Show this pixel's history</button></form>
    </details>
    <section class="history" aria-label="The pixel's history" hidden><div></div>
      <p class="bar">${buttons({ close: "Close" })}<a download="history.json">Save as JSON</a></p></section>
    <noscript>This needs JavaScript and WebAssembly.</noscript>
    <script type="module" src="${top}stage/stage.js"></script>
    </div>`.replace(/\n\s*/g, "\n");
}
