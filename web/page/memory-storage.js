// Takes the place of localStorage, and is lost when the page closes.

/** As with localStorage, each key is a property, so `Object.keys` lists them. */
export class MemoryStorage {
  /** @returns {MemoryStorage} */
  static copyOfLocal() {
    const copy = new MemoryStorage();
    try {
      const ours = Object.entries(localStorage).filter(([key]) => key.startsWith("mothloom"));
      ours.forEach(([key, value]) => copy.setItem(key, value));
    } catch {
      // Storage is blocked, so there is nothing to copy.
    }
    return copy;
  }

  /**
   * @param {string} key
   * @returns {string | null}
   */
  getItem(key) {
    return Object.hasOwn(this, key) ? String(Reflect.get(this, key)) : null;
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  setItem(key, value) {
    Reflect.set(this, key, value);
  }

  /** @param {string} key */
  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}
