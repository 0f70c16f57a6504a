// Turns keys, mice and fingers on a canvas into the lines of an input script. docs/window.md has that format.

/** Tab and Escape stay the browser's, so that the keyboard can always leave. */
const namedKeys = new Map(
  Object.entries({
    " ": "space",
    Enter: "enter",
    Backspace: "backspace",
    Home: "home",
    End: "end",
    PageUp: "page_up",
    PageDown: "page_down",
    ArrowLeft: "left",
    ArrowRight: "right",
    ArrowUp: "up",
    ArrowDown: "down",
    Shift: "shift",
    Control: "control",
    Alt: "alt",
    F1: "f1",
    F2: "f2",
    F3: "f3",
    F4: "f4",
    F7: "f7",
    F8: "f8",
    F9: "f9",
  }),
);
const buttons = ["mouse_left", "mouse_middle", "mouse_right"];

/**
 * Where a layout has no Latin letter or digit on a key, it stands for what the US layout has there.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  if (/^[a-z0-9]$/i.test(key)) return key.toLowerCase();
  return namedKeys.get(key) ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? /^[!"$-~]$/.exec(key)?.[0];
}

export class Controls {
  /** @type {string[]} */
  #events = [];
  /** What is down, by its place on the keyboard or the mouse. @type {Map<string, string>} */
  #held = new Map();
  /** The mouse's or the fingers' places, as shares of the canvas. @type {Map<number, {x: number, y: number}>} */
  #pointers = new Map();
  /** Where a press began that may still be a click. @type {PointerEvent | undefined} */
  #click;
  #canvas;
  #wake;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} wake is called when there is something new.
   * @param {(x: number, y: number) => void} clicked is given shares of the canvas.
   */
  constructor(canvas, wake, clicked) {
    this.#canvas = canvas;
    this.#wake = wake;
    canvas.onkeydown = (event) => {
      const name = nameOf(event);
      const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !["Control", "Alt"].includes(event.key);
      if (!name || isShortcut) return;
      event.preventDefault();
      this.press(event.code, name);
    };
    canvas.onkeyup = (event) => this.release(event.code);
    canvas.onblur = () => [...this.#held.keys()].forEach((place) => this.release(place));
    canvas.oncontextmenu = (event) => event.preventDefault();

    // Until the canvas has been chosen, the wheel scrolls the page.
    canvas.onwheel = (event) => {
      if (document.activeElement !== canvas) return;
      event.preventDefault();
      this.wheel(-event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3));
    };
    canvas.onpointerdown = (event) => this.#down(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => {
      const { x, y } = this.#placeOf(event);
      if (this.#click && event.type === "pointerup") clicked(x, y);
      this.#click = undefined;
      this.#pointers.clear();
      this.release("pointer");
    };
  }

  get isDragging() {
    return this.#pointers.size > 0;
  }

  /** All since the last call. */
  take() {
    return this.#events.splice(0);
  }

  /** @type {(place: string, name: string) => void} */
  press(place, name) {
    if (this.#held.has(place)) return;
    this.#held.set(place, name);
    this.#add(`press ${name}`);
  }

  /** @param {string} place */
  release(place) {
    const name = this.#held.get(place);
    if (this.#held.delete(place)) this.#add(`release ${name}`);
  }

  /** @param {number} notches */
  wheel(notches) {
    this.#add(`wheel ${notches.toFixed(4)}`);
  }

  /** A whole drag from the middle, by shares of the canvas. @type {(x: number, y: number) => void} */
  drag(x, y) {
    this.#moveTo({ x: 0.5, y: 0.5 });
    this.press("pointer", buttons[0]);
    this.#moveTo({ x: 0.5 + x, y: 0.5 + y });
    this.release("pointer");
  }

  /** @param {string} line */
  #add(line) {
    this.#events.push(line);
    this.#wake();
  }

  /** @param {{x: number, y: number}} place */
  #moveTo({ x, y }) {
    if (this.#events.at(-1)?.startsWith("move")) this.#events.pop();
    this.#events.push(`move ${[x, y].map((share) => Math.max(-3, Math.min(share, 4)).toFixed(5)).join(" ")}`);
    if (this.isDragging) this.#wake();
  }

  /** @param {PointerEvent} event */
  #placeOf({ clientX, clientY }) {
    const box = this.#canvas.getBoundingClientRect();
    return { x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height };
  }

  /** Where the pointers are, or midway between two, and how far apart. */
  #grip() {
    const [a, b = a] = this.#pointers.values();
    const spread = Math.hypot((a.x - b.x) * this.#canvas.clientWidth, (a.y - b.y) * this.#canvas.clientHeight);
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread };
  }

  /** Two fingers are the middle button, which pans, and their pinch is the wheel. @param {PointerEvent} event */
  #down(event) {
    this.#canvas.focus({ preventScroll: true });
    this.#canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#placeOf(event));
    const isSecond = this.#pointers.size > 1;
    this.#click = !isSecond && event.button === 0 && !event.ctrlKey ? event : undefined;
    this.release("pointer");
    this.#moveTo(this.#grip());
    this.press("pointer", buttons[isSecond ? 1 : event.button] ?? buttons[0]);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#pointers.has(event.pointerId)) {
      if (event.pointerType !== "touch") this.#moveTo(this.#placeOf(event));
      return;
    }
    const start = this.#click;
    if (start && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > 5) this.#click = undefined;
    const before = this.#grip();
    this.#pointers.set(event.pointerId, this.#placeOf(event));
    const after = this.#grip();
    this.#moveTo(after);
    if (before.spread > 0 && after.spread > 0) this.wheel(5 * Math.log2(after.spread / before.spread));
  }
}
