// A term or a hand. Its owner can cover it, and the shared phone shows it only while a button is held.

import { byId, draw, fit, fitWords, html } from "./dom.js";
import { label } from "./link.js";
import { recall, remember } from "./memory.js";

const SCREEN_READER_REVEAL_MS = 8000;

let concealLater = null;

export const isCovered = () => recall("covered") === "yes";

export function drawCover(hasSecret, onCover) {
  const covered = isCovered();
  const toggle = () => {
    remember("covered", covered ? "no" : "yes");
    onCover();
  };
  draw("cover", [hasSecret, covered], () => hasSecret &&
    html("button", { type: "button", class: covered ? "" : "icon", "aria-label": label(covered ? "reveal" : "hide"), onclick: toggle }, covered && label("reveal")));
}

export function conceal() {
  clearTimeout(concealLater);
  byId("revealed").textContent = "";
}

export function holdButton(secrets) {
  function reveal({ currentTarget }) {
    if (currentTarget.disabled) return;
    conceal();
    byId("revealed").append(...secrets());
    fit(byId("revealed"));
    fitWords(byId("revealed"));
  }
  const onkey = (action) => (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) action(event);
  };
  // A screen reader sends a click with no press before it.
  const onclick = (event) => {
    if (event.detail !== 0) return;
    reveal(event);
    concealLater = setTimeout(conceal, SCREEN_READER_REVEAL_MS);
  };
  return html("button", {
    type: "button", id: "hold", onclick, onpointerdown: reveal, onkeydown: onkey(reveal), onkeyup: onkey(conceal),
    onblur: conceal, oncontextmenu: (event) => event.preventDefault(),
  }, label("hold_to_reveal"));
}

for (const name of ["pointerup", "pointercancel", "blur"]) addEventListener(name, conceal);
document.addEventListener("visibilitychange", conceal);
