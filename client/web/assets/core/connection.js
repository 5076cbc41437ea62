// The one socket. It reconnects for ever, and sends each command again under its old id until it is answered.

/** @import { Frame, Refusal } from "../../types/protocol.d.ts" */

const SILENCE_MS = 30_000;
const RESEND_MS = 1000;
const MAX_RETRY_MS = 5000;
/** The server hangs up on anything larger, which would then be sent again for ever. */
const MAX_COMMAND_MEBIBYTES = 12;

/** @typedef {{ ok: unknown } | { error: Refusal }} Outcome */

/** 128 random bits. Unlike `crypto.randomUUID`, this also works over plain HTTP. */
export const randomHex = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(16).padStart(8, "0")).join("");

export class Connection {
  /** Names this page's numbering of commands. */
  sender = randomHex();
  /** Whether the server has been greeted, so that commands flow. */
  ready = false;

  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, { text: string, greeting: boolean, settle: (outcome: Outcome) => void }>} */
  #unanswered = new Map();
  /** Unanswered commands that a service has been too slow for. @type {Set<number>} */
  #delayed = new Set();
  #lastId = 0;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #hooks;

  /**
   * @param {object} hooks
   * @param {() => Promise<void>} hooks.greet Sends `hello`. Other commands wait until it resolves.
   * @param {(frame: Frame) => void} hooks.onFrame Gets every frame that answers no command.
   * @param {(ready: boolean) => void} hooks.onState
   * @param {(delayed: boolean) => void} hooks.onDelay Whether any command waits for a service that is not answering.
   */
  constructor(hooks) {
    this.#hooks = hooks;
  }

  /** Connects now, dropping the socket if there is one. */
  open() {
    this.#drop();
    const url = new URL("ws", location.href);
    url.protocol = url.protocol === "https:" ? "wss:" : "ws:";
    const socket = this.#socket = new WebSocket(url);
    socket.onopen = () => this.#greet();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lost();
    this.#after(SILENCE_MS, () => this.#lost());
  }

  /**
   * @param {string} type
   * @param {object} fields
   * @returns {Promise<Outcome>}
   */
  send(type, fields) {
    const id = ++this.#lastId;
    const text = JSON.stringify({ ...fields, id, type });
    if (text.length > MAX_COMMAND_MEBIBYTES << 20) {
      return Promise.resolve({
        error: { code: "too-large", message: "", params: { limit: `${MAX_COMMAND_MEBIBYTES} MiB` } },
      });
    }
    return new Promise((settle) => {
      this.#unanswered.set(id, { text, greeting: type === "hello", settle });
      this.#transmit(id);
    });
  }

  /** @param {number} id */
  #transmit(id) {
    const command = this.#unanswered.get(id);
    if (command && (this.ready || command.greeting)) this.#socket?.send(command.text);
  }

  async #greet() {
    try {
      await this.#hooks.greet();
    } catch {
      return this.#lost();
    }
    this.ready = true;
    this.#failures = 0;
    for (const id of this.#unanswered.keys()) this.#transmit(id);
    this.#hooks.onState(true);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    this.#after(SILENCE_MS, () => this.#lost());
    if (frame.type === "heartbeat") return void this.send("ping", {});
    if (frame.type !== "reply" && frame.type !== "refused") return this.#hooks.onFrame(frame);
    const id = frame.id ?? 0;
    if (frame.type === "refused" && frame.error.code === "unavailable") {
      if (this.ready && this.#unanswered.has(id)) this.#delayed.add(id);
      this.#hooks.onDelay(this.#delayed.size > 0);
      return void setTimeout(() => this.#transmit(id), RESEND_MS);
    }
    if (this.#delayed.delete(id)) this.#hooks.onDelay(this.#delayed.size > 0);
    this.#unanswered.get(id)?.settle(frame);
    this.#unanswered.delete(id);
  }

  #lost() {
    this.#drop();
    this.#hooks.onState(false);
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#after(Math.min(MAX_RETRY_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2), () => this.open());
  }

  #drop() {
    this.ready = false;
    for (const [id, { greeting }] of this.#unanswered) if (greeting) this.#unanswered.delete(id);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #after(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
