// The cards on a phone: a term, or clients as slips that are tapped to play them or to read them.

import { byId, draw, fit, fitWords, html } from "./dom.js";
import { label } from "./link.js";
import { card, picture } from "./parts.js";
import { conceal, drawCover, holdButton, isCovered } from "./secrets.js";
import { armAll } from "./taps.js";

const UNKNOWN = "?";

let opened = null; // the title of the card that is being read

export const closeCard = () => (opened = null);

const isClient = ({ lines }) => lines.length > 0;
const known = ({ lines }) => lines.filter(([, text]) => text !== UNKNOWN);

// A card's number, by which it can be played aloud, becomes a badge.
function numbered(title) {
  const [, number, name] = title.match(/^(?:(\d+) · )?(.*)/);
  return [number && html("span", { class: "number" }, number, html("span", { class: "unseen" }, " · ")), name];
}

const slipFace = (face, told) => [
  face.portrait && picture("portrait", face.portrait),
  html("span", { class: "who" }, html("strong", {}, numbered(face.title)), " ", html("span", { class: "role" }, face.tag)),
  html("small", { class: "traits" }, known(face).map(([name, text]) =>
    html("span", { class: told.includes(name) && "told" }, html("span", { class: "unseen" }, ` ${name}: `), text))),
];

// Returns the buttons whose place a card has taken.
export function drawCards({ cards, secrets }, offered, { isShared, press, redraw }) {
  const isHidden = isShared || isCovered();
  const buttonOf = ({ title }) => offered.find((each) => each.card === title);
  const hand = isShared ? [] : secrets.filter(isClient);
  // Its owner knows all of a client on the table.
  const own = (face) => !isHidden && hand.find(({ title }) => title === face.title);
  const table = cards.filter(isClient).map((face) => (own(face) ? { ...face, lines: own(face).lines } : face));
  const held = hand.filter((face) => !table.some(({ title }) => title === face.title));
  const heart = cards.find((face) => face.red && isClient(face));
  // A match is judged by what is known of the lonely heart. Before there is one, age and job stand for a client.
  const telling = heart && known(heart).length > 0 ? known(heart) : (secrets[0] || { lines: [] }).lines.slice(0, 2);
  const told = telling.map(([name]) => name);
  const isInFront = (face) =>
    Boolean(buttonOf(face)) || (table.includes(face) ? face.red || known(face).length === face.lines.length : hand.length === 1);
  const open = (face) => {
    opened = face.title;
    redraw();
    armAll("closer");
  };

  function slip(face) {
    const button = buttonOf(face);
    if (isHidden && held.includes(face)) {
      const number = held.filter(buttonOf).indexOf(face) + 1;
      return button && html("div", { class: "slip back playable" }, html("button", { type: "button", onclick: () => press(button) }, number));
    }
    // A card that shows no trait opens first, so that nobody plays it unread.
    const onclick = ({ currentTarget }) => (button && currentTarget.querySelector(".traits").offsetHeight > 0 ? press(button) : open(face));
    return html("div", { class: `slip${face.red ? " red" : ""}${button ? " playable" : ""}` },
      html("button", { type: "button", onclick }, slipFace(face, told), button && button.note && html("em", {}, button.note)),
      button && html("button", { type: "button", class: "icon lens", "aria-label": label("read_card", { name: face.title }), onclick: () => open(face) }));
  }

  const all = [...table, ...held];
  const groups = { front: all.filter(isInFront), cards: table.filter((face) => !isInFront(face)), hand: held.filter((face) => !isInFront(face)) };
  for (const [id, faces] of Object.entries(groups)) {
    byId(id).classList.toggle("many", faces.length > 4);
    byId(id).classList.toggle("comparing", Boolean(heart) && told.length < heart.lines.length);
    draw(id, [faces, faces.map(buttonOf), told, isHidden], () => faces.map(slip));
  }
  drawCover(!isShared && secrets.length > 0, redraw);

  const terms = secrets.filter((face) => !isClient(face));
  const openTerms = cards.filter((face) => !isClient(face));
  const revealed = (face) => (isClient(face) ? html("div", { class: "slip" }, html("div", {}, slipFace(face, told))) : card(face));
  const hasChanged = draw("term", [isShared ? secrets : terms, openTerms, isShared, isHidden], () => [
    ...[...openTerms, ...(isHidden ? [] : terms)].map(card),
    isShared ? secrets.length > 0 && holdButton(() => secrets.map(revealed)) : terms.length > 0 && html("p", {}, label("only_you")),
  ]);
  if (hasChanged) conceal();

  const read = (isHidden ? table : all).find(({ title }) => title === opened);
  drawCloser(read, read && buttonOf(read), press, redraw);
  return all.map(buttonOf).filter(Boolean);
}

function drawCloser(face, button, press, redraw) {
  if (!face) closeCard();
  const close = () => {
    closeCard();
    redraw();
    armAll();
  };
  const isNew = draw("closer", [face, button], () => face && [
    html("button", { type: "button", class: "icon close", "aria-label": label("close"), onclick: close }),
    card({ ...face, title: numbered(face.title).pop() }),
    button && html("button", { type: "button", class: "primary", onclick: () => press(button) },
      label("pick", { name: button.label }), button.note && html("small", {}, button.note)),
  ]);
  if (!isNew || !face) return;
  fit(byId("closer"), 1.2, 0.6);
  fitWords(byId("closer"));
  byId("closer").firstChild.focus();
}
