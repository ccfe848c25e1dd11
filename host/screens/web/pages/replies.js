// The host's words: its answer to this phone, for as long as it takes to read, and subtitles for those who want them.

import { byId, draw, html } from "./dom.js";
import { label } from "./link.js";
import { recall, remember } from "./memory.js";

const GLANCE_MS = 5000;
const MS_A_LETTER = 90;

let reply = null; // the last one that came; one from before a reload counts as read
let isExpected = false;
let redraw = () => null;

export const expectReply = () => (isExpected = true);

const sentences = (text) => text.match(/.+?([.!?…]+(\s+|$)|$)/g) || [];

// Leaves out the sentences that already stand elsewhere on the screen.
export function besides(text, ...others) {
  const bare = (sentence) => sentence.toLowerCase().replace(/[.!?…\s]+$/, "");
  const shown = others.map(sentences).flat().map(bare);
  return sentences(text).filter((sentence) => !shown.includes(bare(sentence))).join("").trim();
}

function putAway() {
  reply.isOpen = false;
  redraw();
}

export function drawHostsWords(view, onChange) {
  redraw = onChange;
  const text = view.reply.join(" ");
  if (!reply || text !== reply.text || (isExpected && view.moment !== reply.moment)) {
    if (reply) clearTimeout(reply.timer);
    const timer = text && setTimeout(putAway, GLANCE_MS + MS_A_LETTER * text.length);
    reply = { text, timer, isOpen: reply !== null };
    isExpected = false;
  } else if (view.your_turn && !reply.isTurn) reply.isOpen = false;
  Object.assign(reply, { moment: view.moment, isTurn: view.your_turn });
  const { headline, detail } = view.spotlight || view;
  const lines = reply.isOpen ? view.reply.map((line) => besides(line, view.notice, headline, detail)).filter(Boolean) : [];
  draw("reply", lines, () => lines.length > 0 && [
    html("button", { type: "button", class: "icon close", "aria-label": label("close"), onclick: putAway }),
    ...lines.map((line) => html("p", {}, line)),
  ]);
  drawCaption(besides(view.caption, view.notice, headline, detail, ...lines));
}

// A new line is scrolled to its start, and the earlier ones stay above it. Screen readers get it in any case.
function drawCaption(caption) {
  const [box, isOn] = [byId("caption"), recall("subtitles") === "yes"];
  byId("subtitles").setAttribute("aria-pressed", isOn);
  box.classList.toggle("unseen", !isOn);
  const earlier = caption.startsWith(box.textContent) && caption !== box.textContent ? box.textContent : "";
  if (draw("caption", caption, () => [earlier, html("span", {}, caption.slice(earlier.length))])) {
    box.scrollTop = earlier ? box.lastChild.offsetTop : 0;
  }
}

byId("subtitles").addEventListener("click", () => {
  remember("subtitles", recall("subtitles") === "yes" ? "no" : "yes");
  redraw();
});
