// The game's WebSockets, each known to it by a number. `src/platform/web/network.rs` is the other half.

/** The first byte of what passes to or from the game says what the rest is. */
const TEXT = 0;
const BINARY = 1;
const CLOSED = 2;
/** A relay that sends more than the game takes is not listened to. Its messages are at most 20 KiB. */
const MOST_WAITING = 2000;
const LONGEST = 32 * 1024;

/**
 * @typedef {object} Line
 * @property {WebSocket} [socket]
 * @property {(string | Uint8Array<ArrayBuffer>)[]} unsent
 * @property {Uint8Array[]} received
 */

export class Sockets {
  /** @type {Map<number, Line>} */
  #lines = new Map();
  #count = 0;
  /** Called when there is something to receive. */
  onEvent = () => {};

  /** @param {string} url */
  open(url) {
    /** @type {Line} */
    const line = { unsent: [], received: [] };
    /** @type {(kind: number, data: string | ArrayBuffer) => void} */
    const report = (kind, data) => {
      const bytes =
        typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data);
      if (kind === CLOSED || (line.received.length < MOST_WAITING && bytes.length <= LONGEST)) {
        line.received.push(Uint8Array.from([kind, ...bytes]));
      }
    };
    try {
      const socket = new WebSocket(url);
      line.socket = socket;
      socket.binaryType = "arraybuffer";
      socket.onopen = () => line.unsent.splice(0).forEach((message) => socket.send(message));
      socket.onmessage = ({ data }) => {
        report(typeof data === "string" ? TEXT : BINARY, data);
        this.onEvent();
      };
      // A browser does not say why, so that a page cannot use that to explore a network.
      socket.onclose = () => {
        report(CLOSED, "it is down, or `mothloom serve` is not what runs there");
        this.onEvent();
      };
    } catch {
      report(CLOSED, "the browser will not open that address from this page");
    }
    this.#lines.set(++this.#count, line);
    return this.#count;
  }

  /**
   * @param {number} number
   * @param {Uint8Array} bytes
   */
  send(number, bytes) {
    const line = this.#lines.get(number);
    const message = bytes[0] === TEXT ? new TextDecoder().decode(bytes.slice(1)) : bytes.slice(1);
    if (line?.socket?.readyState === WebSocket.OPEN) {
      line.socket.send(message);
    } else {
      line?.unsent.push(message);
    }
  }

  /**
   * @param {number} number
   * @returns {Uint8Array | undefined}
   */
  receive(number) {
    return this.#lines.get(number)?.received.shift();
  }

  /** @param {number} number */
  close(number) {
    this.#lines.get(number)?.socket?.close();
    this.#lines.delete(number);
  }

  areAnyOpen() {
    return this.#lines.size > 0;
  }
}
