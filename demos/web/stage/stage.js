// Brings each stage of a page to life: a canvas on which a program draws. ../tools/stage_html.js writes their markup.

import { Controls } from "./controls.js";
import { droppedFiles, dropOf, named } from "./files.js";
import { Resolution } from "./resolution.js";

/** A browser lets a page make sound only once its user has done something. @type {AudioContext | undefined} */
let audio;

/** @type {(samples: Float32Array<ArrayBuffer>, sampleRate: number) => void} */
function play(samples, sampleRate) {
  if (!navigator.userActivation.hasBeenActive || samples.length === 0) return;
  audio ??= new AudioContext();
  // Browsers need not take every rate, so the sound is played faster or slower instead.
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: 44100 });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer, playbackRate: sampleRate / 44100 });
  source.connect(audio.destination);
  source.start();
}

/** @type {(link: HTMLAnchorElement, blob: Blob) => string} */
function offer(link, blob) {
  URL.revokeObjectURL(link.href);
  return (link.href = URL.createObjectURL(blob));
}

class Stage {
  #root;
  #canvas;
  #controls;
  #resolution = new Resolution();
  /** A figure's form. Such a stage draws only when something changes. */
  #sliders;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Drop[]} */
  #drops = [];
  /** @type {StepOrder["question"]} */
  #question;
  #isInView = false;
  #isPaused = false;
  /** Whether the picture is standing still beside its history, until the user next does something. */
  #isHeld = false;
  #isIdle = false;
  /** Steps that are due even in a pause. A drag takes a program three. */
  #stepsOwed = 0;
  #lastStep = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#canvas = this.#part("canvas", HTMLCanvasElement);
    this.#sliders = /** @type {HTMLFormElement | null} */ (root.querySelector(".sliders"));
    this.#controls = new Controls(
      this.#canvas,
      () => this.#wake(),
      (x, y) => {
        this.#ask(Math.floor(x * this.#canvas.width), Math.floor(y * this.#canvas.height), true);
      },
    );
    this.#pause(this.#sliders !== null || matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.#listenToButtons();
    this.#listenToFiles();

    new ResizeObserver(() => this.#isHeld || this.#wake(1)).observe(this.#canvas);
    new IntersectionObserver((entries) => {
      this.#isInView = entries[entries.length - 1].isIntersecting;
      if (this.#isInView && !root.dataset.state) this.#start();
      this.#schedule();
    }).observe(root);
  }

  /**
   * @template {Element} T
   * @param {string} selector
   * @param {new () => T} type
   */
  #part(selector, type) {
    const part = this.#root.querySelector(selector);
    if (part instanceof type) return part;
    throw new Error(`the stage has no ${selector}`);
  }

  #listenToButtons() {
    const controls = this.#controls;
    /** @type {Record<string, () => unknown>} */
    const actions = {
      pause: () => this.#pause(!this.#isPaused),
      restart: () => this.#start(),
      fullscreen: () => this.#canvas.requestFullscreen?.().then(() => this.#canvas.focus()),
      close: () => {
        this.#part(".history", HTMLElement).hidden = true;
        this.#wake(1);
      },
      left: () => controls.drag(-0.06, 0),
      right: () => controls.drag(0.06, 0),
      up: () => controls.drag(0, -0.1),
      down: () => controls.drag(0, 0.1),
      nearer: () => controls.wheel(1),
      farther: () => controls.wheel(-1),
    };
    for (const button of this.#root.querySelectorAll("button")) {
      const { action, key } = button.dataset;
      if (action) button.onclick = actions[action];
      if (!key) continue;
      // It is held for as long as a finger is on it. Enter and Space click without one.
      button.onpointerdown = () => controls.press(key, key);
      button.onpointerup = button.onpointerleave = () => controls.release(key);
      button.onclick = ({ detail }) => {
        if (detail === 0) controls.press(key, key);
        controls.release(key);
      };
    }
    const form = this.#part(".ask", HTMLFormElement);
    form.onsubmit = (event) => {
      event.preventDefault();
      const [x, y] = [...form.querySelectorAll("input")].map((input) => input.valueAsNumber);
      this.#ask(x, y, false);
    };
    this.#sliders?.addEventListener("input", () => this.#sendSliders());
    // The page's own shortcuts, such as arrows that turn it, are not for a stage.
    this.#root.addEventListener("keydown", (event) => event.stopPropagation());
  }

  #listenToFiles() {
    const open = (/** @type {NamedFile[]} */ files) => {
      if (this.#root.dataset.state === "ended") this.#start();
      this.#part(".log", HTMLElement).replaceChildren();
      this.#drops.push(dropOf(files));
      this.#wake();
    };
    this.#root.ondragover = (event) => event.preventDefault();
    this.#root.ondrop = (event) => {
      event.preventDefault();
      if (event.dataTransfer) droppedFiles(event.dataTransfer).then(open, (error) => this.#log(error.message, "error"));
    };
    for (const input of this.#root.querySelectorAll("input")) {
      if (input.type !== "file") continue;
      input.onchange = () => {
        open([...(input.files ?? [])].map(named));
        input.value = "";
      };
    }
  }

  #sendSliders() {
    if (!this.#sliders) return;
    const blob = new Blob([...new FormData(this.#sliders)].map(([name, value]) => `${name}=${value}&`));
    this.#drops = [{ files: [{ path: "sliders", blob }], announced: ["sliders"], replaces: true }];
    this.#wake(1);
  }

  #start() {
    this.#worker?.terminate();
    this.#isIdle = false;
    this.#root.dataset.state = "loading";
    this.#part(".log", HTMLElement).replaceChildren();
    /** @type {{program: string, bytes: number, args: string[], files: string[]}} */
    const { program, bytes, args, files } = JSON.parse(this.#root.dataset.program ?? "");
    const address = (/** @type {string} */ path) =>
      new URL(path.split("/").map(encodeURIComponent).join("/"), location.href).href;

    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = ({ message }) => this.#log(message ?? "The program could not be loaded.", "error");
    const given = files.map((path) => ({ path, url: address(`files/${path}`) }));
    this.#tell({ kind: "start", program: address(program), bytes, args, files: given });
    this.#sendSliders();
    this.#wake(1);
  }

  /** @param {StartOrder | StepOrder} order */
  #tell(order) {
    this.#worker?.postMessage(order);
  }

  /** @param {boolean} isPaused */
  #pause(isPaused) {
    this.#isPaused = isPaused;
    this.#isHeld = false;
    this.#part("[data-action=pause]", HTMLElement).textContent = isPaused ? "Play" : "Pause";
    this.#schedule();
  }

  /** @type {(x: number, y: number, byClick: boolean) => void} */
  #ask(x, y, byClick) {
    this.#question = { x, y, byClick };
    this.#wake(1);
  }

  #wake(steps = 3) {
    if (this.#isHeld) this.#pause(false);
    this.#stepsOwed = Math.max(this.#stepsOwed, steps);
    this.#schedule();
  }

  /** A hidden tab gets no animation frames, so it takes no steps. */
  #schedule() {
    if (!this.#isIdle || !this.#isInView || (this.#isPaused && this.#stepsOwed === 0)) return;
    this.#isIdle = false;
    const worker = this.#worker;
    const stepIfDue = () => {
      if (worker !== this.#worker) return;
      // A script's step is 1/60 second, however fast the screen is.
      if (performance.now() - this.#lastStep < 14) return void requestAnimationFrame(stepIfDue);
      this.#step();
    };
    // A slow step has missed its animation frame already, and need not wait for the next.
    if (performance.now() - this.#lastStep > 17 && !document.hidden) stepIfDue();
    else requestAnimationFrame(stepIfDue);
  }

  #step() {
    this.#lastStep = performance.now();
    this.#stepsOwed = Math.max(this.#stepsOwed - 1, 0);
    const size = this.#resolution.sizeOf(this.#canvas, this.#sliders !== null);
    const question = this.#question;
    this.#question = undefined;
    this.#part(".ring", HTMLElement).hidden = true;
    // A question is about the picture that is on show.
    if (question) Object.assign(size, { width: this.#canvas.width, height: this.#canvas.height });
    this.#tell({ kind: "step", ...size, events: this.#controls.take(), drops: this.#drops.splice(0), question });
  }

  /** @param {News} news */
  #hear(news) {
    switch (news.kind) {
      case "progress":
        this.#part("progress", HTMLProgressElement).value = news.number;
        return;
      case "output":
        if (this.#sliders) this.#part(".log", HTMLElement).replaceChildren();
        return this.#log(news.text, "output");
      case "error":
        return this.#log(news.text, "error");
      case "saved":
        return this.#showFile(news.file);
      case "ended":
        this.#root.dataset.state = "ended";
        this.#part(".status", HTMLElement).textContent = "The program has ended.";
        return this.#worker?.terminate();
      case "stepped":
        return this.#stepped(news.number);
      case "posted":
        return this.#posted(news.name, news.bytes, news.number);
    }
  }

  /** @param {number} milliseconds */
  #stepped(milliseconds) {
    // The mouse is kept in pixels, so a change of size would jolt a drag.
    if (!this.#controls.isDragging) this.#resolution.note(milliseconds, this.#canvas.clientWidth);
    const time = (this.#resolution.time ?? milliseconds).toFixed(0);
    this.#part(".status", HTMLElement).textContent = `${this.#canvas.width}×${this.#canvas.height}, ${time} ms`;
    this.#root.dataset.state = "running";
    this.#isIdle = true;
    this.#schedule();
  }

  /** @type {(name: string, bytes: Uint8Array<ArrayBuffer>, number: number) => void} */
  #posted(name, bytes, number) {
    const text = () => new TextDecoder().decode(bytes);
    switch (name) {
      case "running":
        this.#isIdle = true;
        return this.#schedule();
      case "frame": {
        const image = new ImageData(new Uint8ClampedArray(bytes.buffer), number);
        if (this.#canvas.width !== image.width || this.#canvas.height !== image.height) {
          Object.assign(this.#canvas, { width: image.width, height: image.height });
        }
        // A window shows no alpha, and nor does this.
        for (let i = 3; i < bytes.length; i += 4) bytes[i] = 255;
        return this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
      }
      case "sound":
        return play(new Float32Array(bytes.buffer), number);
      case "title":
        this.#canvas.ariaLabel = text();
        return;
      case "history json":
        offer(this.#part(".history a", HTMLAnchorElement), new Blob([bytes], { type: "application/json" }));
        return this.#markPixel(JSON.parse(text()));
      case "history":
        // The library wrote this, and escaped whatever text it did not make itself.
        this.#part(".history > div", HTMLElement).innerHTML = text();
        this.#part(".history", HTMLElement).hidden = false;
        return this.#hold();
    }
  }

  /** A user's own program may be a game that is played by clicking, so that goes on. */
  #hold() {
    this.#stepsOwed = 0;
    if (this.#isPaused || "neverHolds" in this.#root.dataset) return;
    this.#pause(true);
    this.#isHeld = true;
  }

  /** @param {{x: number, y: number}} pixel */
  #markPixel({ x, y }) {
    const ring = this.#part(".ring", HTMLElement);
    ring.style.left = `${(100 * (x + 0.5)) / this.#canvas.width}%`;
    ring.style.top = `${(100 * (y + 0.5)) / this.#canvas.height}%`;
    ring.hidden = false;
    this.#part("[name=x]", HTMLInputElement).valueAsNumber = x;
    this.#part("[name=y]", HTMLInputElement).valueAsNumber = y;
  }

  /** @type {(content: string | Node, className: string) => void} */
  #log(content, className) {
    const log = this.#part(".log", HTMLElement);
    log.appendChild(Object.assign(document.createElement("div"), { className })).append(content);
    if (log.childElementCount > 500) log.firstElementChild?.remove();
  }

  /** @param {NamedFile} file */
  #showFile({ path, blob }) {
    const link = Object.assign(document.createElement("a"), { download: path, textContent: path });
    const src = offer(link, blob);
    if (/\.png$/i.test(path)) link.append(Object.assign(new Image(), { src, alt: "" }));
    this.#log(link, "file");
  }
}

for (const root of document.querySelectorAll("div")) {
  if (root.classList.contains("stage")) new Stage(root);
}
