// What the site's tests share: Chromium, a plain static host, and ways to look at a stage.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";

export const root = join(import.meta.dirname, "../..");
export const build = process.env.MULTUM_BUILD_DIR;
export const scratch = mkdtempSync(join(tmpdir(), "multum-"));
export const native = (...args) => execFileSync(process.env.MULTUM_PROGRAM, args, { cwd: scratch, encoding: "utf8" });

const require = createRequire(join(root, "demos/web/"));
const browser = await require("playwright-core").chromium.launch({
  executablePath: process.env.MULTUM_CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});

// The whole build folder, so that the site is under a sub-path, and with no special headers.
const server = createServer(require("sirv")(build, { dev: true })).listen(0, "localhost");
await once(server, "listening");
export const host = `http://localhost:${server.address().port}/`;

after(async () => {
  await browser.close();
  server.close();
  rmSync(scratch, { recursive: true });
});

/** Runs `check` on a page, and then fails if that complained to the console, or asked anything of another host. */
export async function onPage(path, check, options = {}) {
  const context = await browser.newContext({ viewport: { width: 800, height: 900 }, ...options });
  context.setDefaultTimeout(120_000);
  const address = new URL(path, host);
  const [complaints, requests] = [[], []];
  context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(error.error().message));
  context.on("request", (request) => /^https?:/.test(request.url()) && requests.push(request));
  try {
    const page = await context.newPage();
    await page.goto(address.href);
    await check(page, requests);
    assert.deepEqual(complaints, []);
    const strays = requests.filter(
      (request) => !request.url().startsWith(address.origin) || request.method() !== "GET",
    );
    assert.deepEqual(
      strays.map((request) => request.url()),
      [],
    );
  } finally {
    await context.close();
  }
}

/** The page's stage, once it has drawn. */
export async function running(page, index = 0) {
  const stage = page.locator(".stage").nth(index);
  await stage.scrollIntoViewIfNeeded();
  await stage.and(page.locator("[data-state=running], [data-state=ended]")).waitFor();
  assert.deepEqual(await stage.locator(".log .error").allTextContents(), []);
  return stage;
}

/** Of the pixels on a stage: how many colors there are, and the shares that are grays and that are near each primary. */
export const looksOf = (stage) =>
  stage.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const looks = { colors: new Set(new Uint32Array(data.buffer)).size, gray: 0, red: 0, green: 0, blue: 0 };
    for (let i = 0; i < data.length; i += 4) {
      const [r, g, b] = [data[i], data[i + 1], data[i + 2]];
      const name =
        r === g && g === b ? "gray" : r > g + b + 60 ? "red" : g > r + b + 60 ? "green" : b > r + g + 60 ? "blue" : "";
      if (name) looks[name] += 4 / data.length;
    }
    return looks;
  });

export const pictureOf = (stage) => stage.locator("canvas").evaluate((canvas) => canvas.toDataURL());

/** Waits for `condition`, which is asked again and again. */
export async function until(condition) {
  for (
    const deadline = Date.now() + 60_000;
    !(await condition());
    await new Promise((resolve) => setTimeout(resolve, 100))
  ) {
    assert.ok(Date.now() < deadline, `it never came true that ${condition}`);
  }
}

/** The history that the stage is showing, as the link beside it would save it. */
export async function historyOf(stage) {
  await stage.locator(".history:not([hidden])").waitFor();
  return stage.locator(".history a").evaluate(async (link) => (await fetch(link.href)).json());
}
