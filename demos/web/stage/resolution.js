/** How many pixels to draw for each of the page's. It falls until a step fits in a thirtieth of a second. */
export class Resolution {
  #density = 1;
  /** @type {number[]} */
  #times = [];
  /** The usual time of a step, in milliseconds, once that is known. @type {number | undefined} */
  time;

  /**
   * @param {number} milliseconds that a step took.
   * @param {number} width of the canvas, in the page's pixels.
   */
  note(milliseconds, width) {
    this.#times.push(milliseconds);
    const total = this.#times.reduce((sum, time) => sum + time);
    if (this.#times.length < 3 || total < 250) return;
    const times = this.#times.splice(0).sort((a, b) => a - b);
    this.time = times[times.length >> 1];
    if (this.time > 22 && this.time < 30) return;

    // Most of the time goes by the number of pixels. The rest does not, so there is a least width that is worth showing.
    const wanted = this.#density * Math.min(Math.sqrt(26 / this.time), 1.25);
    this.#density = Math.min(Math.max(wanted, 320 / width), devicePixelRatio, 2);
  }

  /**
   * @param {Element} canvas
   * @param {boolean} isStill A picture that does not move has time for every pixel.
   */
  sizeOf({ clientWidth, clientHeight }, isStill) {
    const density = isStill ? Math.min(devicePixelRatio, 2) : this.#density;
    const [width, height] = [clientWidth, clientHeight].map((side) => Math.max(Math.round(side * density), 1));
    return { width, height, scale: Math.max(density, 1) };
  }
}
