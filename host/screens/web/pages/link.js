// The connection to the host. It mends itself after sleep, a lost network or a reload.

import { drawText } from "./dom.js";
import { overEvents, overSocket } from "./transports.js";

const HEARTBEAT_MS = 5000;
const PATIENCE_MS = 4000;

export const setup = { lang: null, labels: {}, url: "" };
export const label = (name, values = {}) => (setup.labels[name] || "").replace(/\{(\w+)\}/g, (_, key) => values[key]);

let transports = [overSocket, overEvents];

async function loadSetup() {
  const response = await fetch("setup.json");
  if (!response.ok) return response.status;
  Object.assign(setup, await response.json());
  document.documentElement.lang = setup.lang;
  for (const node of document.querySelectorAll("[data-label]")) node.textContent = label(node.dataset.label);
  return response.status;
}

// The host answers every `greeting`, so it is also the heartbeat.
export function keepOpen(name, { greeting, onMessage, onLost }) {
  let line = null;
  let watchdog = null;
  let retry = null;
  let failures = 0;

  const send = (message) => line !== null && line.send(JSON.stringify(message));

  function expectAnswer() {
    if (watchdog === null) watchdog = setTimeout(lost, PATIENCE_MS);
  }

  function hello() {
    if (send(greeting())) expectAnswer();
  }

  function hangUp() {
    clearTimeout(retry);
    clearTimeout(watchdog);
    if (line) line.close();
    line = watchdog = null;
  }

  function lost(hostHasGone) {
    if (!line.hasAnswered) transports = [...transports.filter((it) => it !== line.transport), line.transport];
    hangUp();
    retry = setTimeout(open, Math.min(3000, 100 * 2 ** failures++));
    onLost(hostHasGone, failures);
  }

  function heard(text) {
    clearTimeout(watchdog);
    watchdog = null;
    failures = 0;
    line.hasAnswered = true;
    onMessage(JSON.parse(text));
  }

  function open() {
    hangUp();
    line = { ...transports[0](name, { onOpen: hello, onMessage: heard, onLost: lost }), transport: transports[0] };
    expectAnswer();
  }

  const wake = () => document.hidden || (line === null ? open() : hello());
  const wakers = [[document, "visibilitychange"], [window, "online"], [window, "storage"]];
  for (const [target, event] of wakers) target.addEventListener(event, wake);
  const heartbeat = setInterval(hello, HEARTBEAT_MS);
  open();
  return {
    send,
    hello,
    sendSound: (pcm) => line && line.hasAnswered && line.sendSound(pcm),
    close() {
      hangUp();
      clearInterval(heartbeat);
      for (const [target, event] of wakers) target.removeEventListener(event, wake);
    },
  };
}

export function connect(name, onFrame, token = () => null) {
  let newest = null;
  let trouble = "";

  function report(what) {
    trouble = what;
    drawText("offline", label(what));
    document.body.classList.toggle("offline", Boolean(what));
    document.body.classList.toggle("gone", Boolean(what) && what !== "reconnecting");
  }

  return keepOpen(name, {
    greeting: () => ({ type: "hello", token: token() }),
    async onMessage(frame) {
      newest = frame;
      if (trouble || frame.lang !== setup.lang) await loadSetup().catch(() => null);
      report("");
      onFrame(newest);
    },
    async onLost(hostHasGone, failures) {
      report(hostHasGone ? "host_gone" : trouble || "reconnecting");
      // A host that was started for another evening has a new code.
      const status = failures > 2 && (await loadSetup().catch(() => null));
      if (status === 404 && trouble) report("wrong_link");
    },
  });
}

// Browsers allow it on HTTPS pages only, and let go whenever the page is hidden.
export function keepAwake() {
  const request = () => navigator.wakeLock && !document.hidden && navigator.wakeLock.request("screen").catch(() => null);
  document.addEventListener("visibilitychange", request);
  addEventListener("click", request, { once: true });
  request();
}
