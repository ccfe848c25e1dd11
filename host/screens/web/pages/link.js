// The connection to the host. It mends itself after sleep, a lost network or a reload.

import { drawText } from "./dom.js";

const HEARTBEAT_MS = 5000;
const PATIENCE_MS = 4000;
const GOING_AWAY = 1001;

export const setup = { lang: null, labels: {}, url: "" };
export const label = (name) => setup.labels[name] || "";

async function loadSetup() {
  const response = await fetch("setup.json");
  if (!response.ok) return response.status;
  Object.assign(setup, await response.json());
  document.documentElement.lang = setup.lang;
  for (const node of document.querySelectorAll("[data-label]")) node.textContent = label(node.dataset.label);
  return response.status;
}

export function connect(path, onFrame, token = () => null) {
  let socket = null;
  let newest = null;
  let watchdog = null;
  let retry = null;
  let failures = 0;
  let trouble = "";

  function report(name) {
    trouble = name;
    drawText("offline", label(name));
    document.body.classList.toggle("offline", Boolean(name));
  }

  function send(message) {
    const open = socket !== null && socket.readyState === WebSocket.OPEN;
    if (open) socket.send(JSON.stringify(message));
    return open;
  }

  function expectAnswer() {
    if (watchdog === null) watchdog = setTimeout(lost, PATIENCE_MS);
  }

  function answered() {
    clearTimeout(watchdog);
    watchdog = null;
  }

  function hello() {
    if (send({ type: "hello", token: token() })) expectAnswer();
  }

  async function lost(event) {
    answered();
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    report(event && event.code === GOING_AWAY ? "host_gone" : trouble || "reconnecting");
    retry = setTimeout(open, Math.min(5000, 250 * 2 ** failures++));
    // A host that was started again has a new code.
    const status = failures > 1 && (await loadSetup().catch(() => null));
    if (status === 404 && trouble) report("wrong_link");
  }

  function open() {
    clearTimeout(retry);
    socket = new WebSocket(new URL(path, location.href).href.replace(/^http/, "ws"));
    socket.onopen = hello;
    socket.onclose = lost;
    socket.onmessage = async (event) => {
      answered();
      failures = 0;
      report("");
      newest = JSON.parse(event.data);
      if (newest.lang !== setup.lang) await loadSetup().catch(() => null);
      onFrame(newest);
    };
    expectAnswer();
  }

  const wake = () => (socket === null ? open() : hello());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  addEventListener("online", wake);
  addEventListener("storage", wake);
  setInterval(hello, HEARTBEAT_MS);
  open();
  return { send, hello };
}
