// Fingers on the screen of an emulated phone. Chromium makes real touch events of them.

export class Fingers {
  #down = new Map();

  static async on(visit) {
    return Object.assign(new Fingers(), { visit, session: await visit.page.createCDPSession() });
  }

  /** The middle of the first thing that `selector` names and that shows. */
  middleOf(selector) {
    return this.visit.page.$$eval(selector, (all) => {
      const box = all.map((it) => it.getBoundingClientRect()).find((it) => it.width > 0);
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
  }

  /** `where` is a place or a selector. */
  async put(id, where) {
    const type = this.#down.has(id) ? "touchMove" : "touchStart";
    this.#down.set(id, { id, ...(typeof where === "string" ? await this.middleOf(where) : where) });
    await this.#send(type, [...this.#down.values()]);
  }

  async slide(id, across, down = 0) {
    const { x, y } = this.#down.get(id);
    for (const step of [1, 2, 3, 4]) {
      await this.put(id, { x: x + (across * step) / 4, y: y + (down * step) / 4 });
    }
  }

  async lift(id) {
    await this.#send("touchEnd", [this.#down.get(id)]);
    this.#down.delete(id);
  }

  /** As the system does for a call, or for a swipe from the edge. */
  async cancel() {
    this.#down.clear();
    await this.#send("touchCancel", []);
  }

  /** The events carry their own times, so a busy machine cannot make it a long press. */
  async tap(where) {
    const place = { id: 9, ...(typeof where === "string" ? await this.middleOf(where) : where) };
    const timestamp = Date.now() / 1000;
    await this.#send("touchStart", [...this.#down.values(), place], { timestamp });
    await this.#send("touchEnd", [place], { timestamp: timestamp + 0.05 });
  }

  /** Taps each of the named buttons in turn. */
  async press(names) {
    for (const name of names.split(" ")) {
      await this.tap(`[data-button="${name}"]`);
    }
  }

  #send(type, touchPoints, more = {}) {
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints, ...more });
  }
}
