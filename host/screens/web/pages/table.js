// The table view: everything on one screen, with nothing to scroll.

import { drawBoard } from "./board.js";
import { byId, draw, drawText, fit, html } from "./dom.js";
import { connect, label, setup } from "./link.js";
import { drawButtons, drawView } from "./parts.js";

const link = connect("table-socket", show);
let fitted = null;

function show({ view, offers }) {
  const idle = view.scores.length === 0;
  document.body.classList.toggle("idle", idle);
  document.body.classList.toggle("dealt", view.cards.length > 0);
  drawText("title", view.title || "party-host");
  drawView({ ...view, headline: view.headline || (idle ? label("welcome") : "") });
  drawBoard(view);
  drawButtons(view.buttons, link.send);
  const joined = idle ? offers.filter(({ seat, taken }) => taken && !seat.startsWith("@")) : [];
  draw("join", joined, () => [
    html("img", { src: "qr.svg", alt: setup.url }),
    html("p", {}, label("scan_to_join")),
    html("small", {}, setup.url),
    html("ul", { class: "words" }, joined.map(({ seat }) => html("li", {}, seat))),
  ]);
  const layout = JSON.stringify({ ...view, hourglass: Boolean(view.hourglass), heard: "", joined });
  if (layout !== fitted) fitAll();
  fitted = layout;
}

function fitAll() {
  fit(byId("caption"));
  fit(byId("side"));
  fit(byId("stage"), document.body.classList.contains("dealt") ? 1.3 : 1);
}

addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
