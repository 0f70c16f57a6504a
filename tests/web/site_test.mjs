import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { build, historyOf, looksOf, native, onPage, pictureOf, root, running, scratch, until } from "./browser.mjs";

const site = join(build, "site");
const write = (name, content) => {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
};

const square = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";
const oneColor = (color) => `P3 1 1 255 ${color}\n`;

function blueTriangleGlb() {
  const positions = Buffer.from(new Float32Array([-1, -1, 0, 1, -1, 0, 0, 1, 0]).buffer);
  const json = JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [0, 0, 1, 1], metallicFactor: 0 } }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3" }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36 }],
  });
  const word = (number) => Buffer.from(new Uint32Array([number]).buffer);
  const text = Buffer.from(json.padEnd(Math.ceil(json.length / 4) * 4));
  const chunks = Buffer.concat([
    word(text.length),
    Buffer.from("JSON"),
    text,
    word(36),
    Buffer.from("BIN\0"),
    positions,
  ]);
  return Buffer.concat([Buffer.from("glTF"), word(2), word(12 + chunks.length), chunks]);
}

/** As the system would drop them: by their paths, which may be folders'. */
async function drop(page, stage, ...files) {
  const box = await stage.locator("canvas").boundingBox();
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", {
      type,
      x: box.x + 99,
      y: box.y + 99,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

const shows = (stage, color) => until(async () => (await looksOf(stage))[color] > 0.03);

describe("every demo and lesson draws, and answers a key", { concurrency: 2 }, () => {
  const names = native("demo").match(/^\S+/gm);
  assert.ok(names.length >= 17);
  for (const name of names) {
    test(name, () =>
      onPage(`site/run/${name}.html`, async (page) => {
        const stage = await running(page);
        const before = await looksOf(stage);
        assert.ok(before.colors > 50);
        assert.match(await page.locator(".beside details[open]").textContent(), /#include/);
        assert.ok((await page.locator(".beside th").allTextContents()).includes("Key"));

        // F2 shows depth, which is gray.
        await stage.locator("canvas").press("F2");
        await until(async () => (await looksOf(stage)).gray > before.gray + 0.02);
        assert.match(await stage.locator("canvas").getAttribute("aria-label"), /showing depth/);
        assert.deepEqual(await stage.locator(".log .error").allTextContents(), []);
      }),
    );
  }
});

test("the first page draws after at most 1 MB of compressed downloads, and a click shows the whole story", () =>
  onPage("site/", async (page, requests) => {
    const stage = await running(page);
    const files = requests.map((request) => join(build, new URL(request.url()).pathname.replace(/\/$/, "/index.html")));
    assert.ok(files.some((file) => file.endsWith(".wasm")));
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
    console.log(`The first page takes ${bytes} bytes, compressed.`);
    assert.ok(bytes <= 1e6);

    await stage.getByRole("button", { name: "Pause" }).click();
    const place = await stage.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, canvas.height >> 1, canvas.width, 1);
      const isKnot = (x) => data[4 * x] !== data[0];
      const x = [...Array(canvas.width - 20).keys()].find((left) =>
        [0, 6, 12, 18].every((step) => isKnot(left + step)),
      );
      return { x: ((x + 9) * canvas.clientWidth) / canvas.width, y: canvas.clientHeight / 2 };
    });
    await stage.locator("canvas").click({ position: place });
    await historyOf(stage);
    const titles = await stage.locator(".history details[open] figure > b").allTextContents();
    assert.equal(
      titles.join().replace(/Level \d/g, "Level"),
      "The triangle,On the texture,Its footprint,Level,Level,7 lerps,The light,Its terms,The blend",
    );
    assert.equal(await stage.locator(".history details[open] .read").count(), 8);
  }));

test("the viewer draws what is dropped on it, and lives through a bad file", () =>
  onPage("site/viewer.html", async (page) => {
    const stage = await running(page);
    const obj = write("cow/a cow.obj", `mtllib cow.mtl\nusemtl hide\n${square}`);
    const mtl = write("cow/cow.mtl", "newmtl hide\nKd 1 1 1\nKs 0 0 0\nmap_Kd maps\\hide.ppm\n");
    await drop(page, stage, obj, mtl, write("hide.ppm", oneColor("255 0 0")));
    await shows(stage, "red");

    await drop(page, stage, write("blue.glb", blueTriangleGlb()));
    await shows(stage, "blue");

    const broken = "<img src=x onerror=alert(1)>.glb";
    write(broken, blueTriangleGlb().subarray(0, 100));
    await drop(page, stage, join(scratch, broken));
    const message = await stage.locator(".log .error").textContent();
    assert.throws(() => native("render", broken, "-o", "x.png"), {
      stderr: `${message.replace("warning: ", "")}
`,
    });
    assert.equal(await stage.locator(".log img").count(), 0);

    write("cow/maps/hide.ppm", oneColor("0 255 0"));
    await drop(page, stage, join(scratch, "cow"));
    await shows(stage, "green");

    await stage.locator("input[multiple]").setInputFiles([write("bare.obj", square), join(scratch, "hide.ppm")]);
    await shows(stage, "red");
  }));

test("a click gives the history that the native program gives, and one on the panel gives none", () =>
  onPage("site/viewer.html", async (page) => {
    const stage = await running(page);
    const canvas = stage.locator("canvas");
    const texels = Array.from({ length: 512 * 512 * 3 }, (_, i) => (i * i) % 251);
    await drop(page, stage, write("square.obj", square), write("noise.ppm", `P3 512 512 255 ${texels.join(" ")}\n`));
    await stage.getByRole("button", { name: "Pause" }).click();
    await page.waitForTimeout(1500);
    // The panel's title is at a place in the frame's pixels, whatever the resolution has become.
    const zoom = await canvas.evaluate(({ clientWidth, width }) => clientWidth / width);
    await canvas.click({ position: { x: 48 * zoom, y: 18 * zoom } });
    await page.waitForTimeout(1000);
    assert.ok(await stage.locator(".history").isHidden());

    await canvas.click();
    const history = await historyOf(stage);
    assert.equal(history.visits[0].lookups[0].texels.length, 8);
    // The size may have changed since, but not the pixel's share of it.
    const [left, top] = await stage.locator(".ring").evaluate(({ style }) => [style.left, style.top].map(parseFloat));
    const size = [(history.x + 0.5) / left, (history.y + 0.5) / top].map((side) => Math.round(100 * side)).join("x");
    const expected = native(
      "render",
      "square.obj",
      "noise.ppm",
      "--size",
      size,
      "--trace",
      `${history.x},${history.y}`,
      "--json",
      "-o",
      "x.png",
    );
    assert.deepEqual(history, JSON.parse(expected));
  }));

test("on a phone, fingers turn and zoom, the keyboard can do the same, and nothing is wider than the screen", () =>
  onPage(
    "site/viewer.html",
    async (page) => {
      const stage = await running(page);
      await drop(page, stage, write("square.obj", square), write("red.ppm", oneColor("255 0 0")));
      await shows(stage, "red");
      const box = await stage.locator("canvas").boundingBox();
      const session = await page.context().newCDPSession(page);
      const touch = async (...moments) => {
        for (const [i, places] of [...moments, []].entries()) {
          const touchPoints = places.map((x, id) => ({ id, x: box.x + x * box.width, y: box.y + box.height / 2 }));
          await session.send("Input.dispatchTouchEvent", {
            type: i === 0 ? "touchStart" : places.length ? "touchMove" : "touchEnd",
            touchPoints,
          });
        }
      };
      const changes = async (action, isRight) => {
        const before = (await looksOf(stage)).red;
        await action();
        await until(async () => isRight((await looksOf(stage)).red / before));
      };
      await changes(
        () => touch([0.3, 0.7], [0.4, 0.6]),
        (ratio) => ratio < 0.4,
      );
      await changes(
        () => touch([0.5], [0.45], [0.4]),
        (ratio) => Math.abs(ratio - 1) > 0.1,
      );
      await stage.locator(".more summary").press("Enter");
      await changes(
        () => stage.getByRole("button", { name: "Zoom in" }).press("Enter"),
        (ratio) => ratio > 1.2,
      );
      await changes(
        () => stage.locator("[data-key=t]").press("Enter"),
        (ratio) => ratio === 0,
      );
      await stage.locator("[name=x]").press("Enter");
      assert.equal((await historyOf(stage)).x, 120);

      for (const path of ["index", "run/index", "run/cube", "docs/tour/08-sample"]) {
        await page.goto(new URL(`/site/${path}.html`, page.url()).href);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390), path);
      }
    },
    { viewport: { width: 390, height: 844 }, hasTouch: true },
  ));

test("a stage stops while it is out of sight, and lowers its resolution if its steps are slow", () =>
  onPage("site/run/cube.html", async (page) => {
    const stage = await running(page);
    const [worker] = page.workers();
    // Each step now takes a tenth of a second, by the worker's clock.
    await worker.evaluate(() => {
      globalThis.ticks = 0;
      performance.now = () => 100 * ++globalThis.ticks;
    });
    await until(() => stage.locator("canvas").evaluate((canvas) => canvas.width === 320));

    await page.evaluate(() => scrollTo(0, 1e5));
    await page.waitForTimeout(1000);
    const ticks = await worker.evaluate(() => globalThis.ticks);
    await page.waitForTimeout(500);
    assert.equal(await worker.evaluate(() => globalThis.ticks), ticks);
    await stage.scrollIntoViewIfNeeded();
    await until(() => worker.evaluate((before) => globalThis.ticks > before, ticks));
  }));

test("a shot in drive is heard", () =>
  onPage("site/run/drive.html", async (page) => {
    const stage = await running(page);
    await page.evaluate(() => {
      AudioBufferSourceNode.prototype.start = function () {
        globalThis.loudest = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
      };
    });
    await stage.locator("canvas").press("f");
    await until(() => page.evaluate(() => globalThis.loudest > 0.05));
  }));

test("each live figure follows its sliders", async () => {
  for (const [chapter, index, slider, value] of [
    ["04-cover", 0, "turn", "30"],
    ["06-interpolate", 0, "cuts", "4"],
    ["08-sample", 0, "away", "4"],
    ["08-sample", 1, "walk", "0.3"],
  ]) {
    await onPage(`site/docs/tour/${chapter}.html`, async (page) => {
      const stage = await running(page, index);
      // Of the square's 4 pixels by 4, green has 3 below the diagonal and the 3 on it, which is its left edge.
      if (slider === "turn") assert.match(await stage.locator(".log").textContent(), /has 10 pixels and green 6\b/);
      const before = await pictureOf(stage);
      await stage.locator(`[name=${slider}]`).fill(value);
      await until(async () => (await pictureOf(stage)) !== before);
      assert.ok((await page.locator(".katex").count()) > 3);
    });
  }
});

test("the manual can be searched", () =>
  onPage("site/docs/glossary.html?search=anisotropic", async (page) => {
    await page.locator("#mdbook-searchresults a[href*=textures]").first().waitFor();
  }));

test("every link within the site leads somewhere, and none leans on where the site is", () => {
  const pages = readdirSync(site, { recursive: true }).filter((path) => path.endsWith(".html"));
  assert.ok(pages.length > 50);
  const broken = pages.flatMap((page) => {
    const html = readFileSync(join(site, page), "utf8").replace(/<code[^]*?<\/code>/g, "");
    const links = [...html.matchAll(/<\w+ [^>]*?(?:href|src)="(?![a-z]+:)([^"#]+)/g)].map(([, link]) => link);
    return links
      .filter((link) => link.startsWith("/") || !existsSync(join(site, dirname(page), link)))
      .map((link) => `${page}: ${link}`);
  });
  assert.deepEqual(broken, []);
});

test("served by the script, a page has threads", async () => {
  const server = spawn("node", [join(root, "demos/web/tools/serve.js"), site, "0"]);
  try {
    const [address] = await once(server.stdout, "data");
    await onPage(`${String(address).trim()}run/mirror.html`, async (page) => {
      assert.ok((await looksOf(await running(page))).colors > 50);
      assert.ok(await page.evaluate(() => crossOriginIsolated));
      assert.equal(page.workers().length > 1, await page.evaluate(() => navigator.hardwareConcurrency > 1));
    });
  } finally {
    server.kill();
  }
});

test("the starter's program becomes a page, unchanged and with its files", async () => {
  const source = join(scratch, "course/part2.cpp");
  const files = [write("course/square.obj", square), write("course/skins/red.ppm", oneColor("255 0 0"))];
  cpSync(join(root, "demos/starter/part2.cpp"), source);
  execFileSync(join(root, "scripts/site"), ["--page", source, ...files], { stdio: ["ignore", "ignore", "pipe"] });
  await onPage("pages/part2/", async (page) => {
    const stage = await running(page);
    await shows(stage, "red");
    await stage.locator("canvas").press("t");
    await until(async () => (await looksOf(stage)).red === 0);
  });
});
