// The table view: everything on one screen, with nothing to scroll.

import { drawBoard } from "./board.js";
import { byId, draw, drawText, fit, fitWords, html, whenFontsLoad } from "./dom.js";
import { connect, keepAwake, label, setup } from "./link.js";
import { card, colourOf, faces, hourglass, lineLength, picture, tile } from "./parts.js";
import { drawPeople, drawRing, drawScores } from "./players.js";
import { drawSpotlight } from "./spotlight.js";

const LEAST_REM = 1.25; // 20 px on a 720p TV
const WORDS_SHOWN = 10;

let fitted = null;
let sentences = [];
connect("table", show);
keepAwake();

function show({ view }) {
  const isIdle = view.scores.length === 0;
  const modes = { idle: isIdle, dealt: view.cards.length > 0, menu: view.tiles.length > 1, ticking: view.ticking, raced: Boolean(view.board) };
  modes.ringed = !isIdle && !view.spotlight && (view.ticking || view.theme === "bomb");
  modes.timed = modes.ringed || Boolean(view.hourglass);
  const { kind, rows } = view.spotlight || {};
  modes.measured = kind === "barometer" && rows.length > 0; // the pawns move, and the rows tell by how much
  modes.closeup = ["barometer", "winner", "tally", "awards"].includes(kind) && !modes.measured;
  for (const name of Object.keys(modes)) document.body.classList.toggle(name, modes[name]);
  document.body.dataset.theme = view.theme;
  drawHeader(view);
  drawTask({ ...view, headline: view.headline || (isIdle ? label("welcome") : "") }, modes);
  draw("tiles", view.tiles, () => modes.menu && view.tiles.map(tile));
  drawRing(view, modes.ringed);
  drawPeople(view, isIdle);
  drawScores(view);
  drawBoard(view);
  drawCards(view);
  draw("join", setup.url, () => [
    html("img", { src: "qr.svg", alt: label("scan_to_join") }),
    html("p", {}, label("scan_to_join")),
    html("small", {}, setup.url),
    html("small", {}, label("mobile_data")),
  ]);
  drawSpotlight(view, null);
  sentences = unsaid(view);
  const layout = JSON.stringify({ ...view, hourglass: Boolean(view.hourglass), heard: "" });
  if (layout !== fitted) fitAll();
  fitted = layout;
}

const chips = (texts, attributes = {}) => html("ul", { class: "words", ...attributes }, texts.map((text) => html("li", {}, text)));

function drawHeader(view) {
  document.title = view.title || "party-host";
  drawText("title", view.tiles.some(({ title }) => title === view.title) ? "party-host" : document.title);
  draw("rules", view.rules, () => view.rules.length > 0 && chips(view.rules));
  drawText("recording", view.recording);
  drawText("notice", view.notice);
  drawText("heard", view.heard && `${label("heard")}: ${view.heard}`);
}

function drawTask(view, { idle, dealt, ringed, timed }) {
  const { headline, detail, turn, theme } = view;
  const isNamed = ` ${headline} `.includes(` ${turn} `);
  const poster = !idle && !dealt && !ringed && theme;
  draw("poster", [poster, view.tiles], () => (view.tiles.length === 1 ? tile(view.tiles[0]) : poster && picture("theme", poster)));
  draw("timer", view.hourglass, () => view.hourglass && hourglass(view.hourglass));
  draw("task", [headline, detail, turn, view.people], () => [
    turn && html("p", { class: `turn${isNamed ? " named" : ""}`, "--colour": colourOf(turn, view) }, faces(turn, view), !isNamed && html("b", {}, turn)),
    headline && html("h2", { class: "headline", "--length": lineLength(headline) }, headline),
    detail && html("p", { class: "detail" }, detail),
  ]);
  const words = view.words.slice(-WORDS_SHOWN).reverse();
  draw("words", [words, timed], () => (timed || words.length > 0) && chips(words, { "aria-label": label("words") }));
}

// A candidate wears the colour of the bureau that the tag names.
function drawCards(view) {
  const { cards, scores } = view;
  const coloured = (face) => {
    const node = card(face);
    const bureau = !face.red && face.portrait && scores.find(({ name }) => face.tag.endsWith(` · ${name}`));
    node.classList.toggle("offered", Boolean(bureau));
    if (bureau) node.style.setProperty("--accent", colourOf(bureau.name, view));
    return node;
  };
  draw("cards", [cards, view.people], () =>
    cards.length > 0 && html("div", { class: cards.length > 3 ? "cards many" : "cards", "--others": cards.length - 1 }, cards.map(coloured)));
}

// What the host said, less what stands elsewhere on the screen.
function unsaid({ caption, notice, spotlight, ...view }) {
  const split = (text) => text.replace(/([.!?…])\s+/g, "$1\n").split("\n");
  const bare = (text) => text.toLowerCase().replace(/[\s.,:!?…]/g, "");
  const { headline, detail } = spotlight || view;
  const shown = [headline, detail, notice].map(split).flat().map(bare);
  return split(caption).filter((sentence) => !shown.includes(bare(sentence)));
}

// Text never gets too small for the sofa: the caption loses its oldest sentences, and the board makes room.
function fitAll() {
  for (let first = 0; first < Math.max(1, sentences.length); first++) {
    drawText("caption", sentences.slice(first).join(" "));
    if (fit(byId("caption"), 1, 0.76)) break;
  }
  const least = LEAST_REM * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const fitStage = () => fit(byId("stage"), 1, 0.5, (stage) => {
    fitWords(stage, true, least);
    return byId("scene").offsetHeight <= stage.clientHeight;
  });
  document.body.classList.remove("no-board");
  fitWords(byId("scores"), true, least);
  if (fitStage()) return;
  document.body.classList.add("no-board");
  fitStage();
}

whenFontsLoad(fitAll);
