// A player's phone: the one thing to do now, with nothing to scroll. The rest is in a menu.

import { closeCard, drawCards } from "./cards.js";
import { byId, draw, drawText, fit, fitWords, html, whenFontsLoad } from "./dom.js";
import { SHARED, drawJoining } from "./joining.js";
import { connect, keepAwake, label, setup } from "./link.js";
import { recall, remember } from "./memory.js";
import { drawMenu, openMenu } from "./menu.js";
import { tile } from "./parts.js";
import { drawHostsWords, expectReply } from "./replies.js";
import { drawSound, goSecure, isBomb, startSound, stopSound } from "./sound.js";
import { drawSpotlight } from "./spotlight.js";
import { drawMe, drawPeople, drawRace, drawTask, isOn } from "./standing.js";
import { armAll, drawButtons, steadily } from "./taps.js";

const TURN_BUZZ = 150;
const BANG_BUZZ = [500, 80, 200, 80, 120];
// How much the cards in front, on the table and in the hand show, and the least scale for it. The first that fits is taken.
const ARRANGEMENTS = [
  ["all all all", 0.9], ["all all told", 0.9], ["all all face", 0.9], ["all face face", 0.9], ["told told face", 0.9],
  ["told face face", 0.85], ["all none face", 0.85], ["told none face", 0.85], ["told none none", 0.75], ["face none none", 0.6],
];

let frame = null;
let fitted = "";

function takeSeatFromAddress() {
  if (location.hash.length < 2) return;
  remember("seat", location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
}

takeSeatFromAddress();
addEventListener("hashchange", takeSeatFromAddress);
const link = connect("phone", show, () => recall("seat"));
keepAwake();

const isBlownUp = ({ seat, view }) =>
  Boolean(view.spotlight) && view.spotlight.kind === "bang" && (isBomb || view.spotlight.people.some((side) => isOn(side, seat, view)));

function show(next) {
  const before = frame || next;
  const { seat, view, token } = next;
  if (token && token !== recall("seat")) remember("seat", token);
  if (seat && seat !== SHARED && seat !== recall("name")) remember("name", seat);
  if (!frame && isBomb && !isSecureContext && setup.secure_port) goSecure("microphone", token);
  frame = next;
  if (!isBomb && (seat === null || seat === SHARED)) stopSound();
  if (before.view.wants_answer && view.spotlight) byId("line").value = "";
  if ((!before.view.spotlight && view.spotlight) || view.notice !== before.view.notice) closeCard();
  if (!before.view.spotlight && view.spotlight && !byId("line").value) byId("line").blur();
  redraw();
  if (before.view.moment !== view.moment) armAll();
  if (isBlownUp(next) && !isBlownUp(before)) buzz(BANG_BUZZ);
  else if (view.your_turn && !before.view.your_turn) buzz(TURN_BUZZ);
}

const buzz = (pattern) => navigator.vibrate && navigator.vibrate(pattern);

function redraw() {
  steadily(() => {
    drawAll();
    fitAll();
  });
}

function drawAll() {
  const { seat, view } = frame;
  const isPlaying = seat !== null || isBomb;
  document.title = view.title || "party-host";
  for (const node of document.querySelectorAll("[data-name]")) node.setAttribute("aria-label", label(node.dataset.name));
  for (const field of document.querySelectorAll("input")) field.placeholder = label(field.dataset.name);
  byId("lobby").hidden = isPlaying;
  for (const id of ["game", "race"]) byId(id).hidden = !isPlaying;
  for (const id of ["typing", "open-menu"]) byId(id).hidden = seat === null;
  drawText("recording", view.recording);
  drawMe(frame);
  drawSound((isBomb || (seat && seat !== SHARED && location.protocol === "https:")) && listen);
  drawMenu(frame, { press, listen, send: link.send, redraw });
  drawHostsWords(view, redraw);
  drawGame(isPlaying ? view : { ...view, spotlight: null, ticking: false, theme: "", notice: "", people: [] }, seat);
  if (isPlaying) for (const id of ["problem", "offers"]) drawText(id, "");
  else drawJoining(frame, link);
}

function drawGame(view, seat) {
  const offered = view.buttons.filter((each) => !each.in_menu);
  const onCards = drawCards(view, offered, { isShared: seat === SHARED, press, redraw });
  const onTiles = drawTiles(view, offered);
  // An outcome gives way to a phone that has something to answer or to pick.
  const spotlight = view.wants_answer || onCards.length > 0 ? null : view.spotlight;
  const isPassing = view.ticking || (view.theme === "bomb" && view.turn !== "" && !spotlight); // from just before the fuse is lit
  const isMyTurn = view.your_turn && !isBomb && seat !== SHARED; // a phone that goes round names the player instead
  const holdsBomb = isPassing && isMyTurn && (view.ticking || view.wants_answer);
  const states = { "is-bomb": isBomb, ticking: view.ticking, passing: isPassing, holding: holdsBomb, answering: view.wants_answer };
  for (const [name, isOn] of Object.entries(states)) document.body.classList.toggle(name, Boolean(isOn));
  document.body.dataset.theme = view.theme;
  document.body.style.setProperty("--picture", view.theme ? `url("art/theme/${view.theme}.svg")` : "none");
  drawText("notice", view.notice);
  drawTask(view, isMyTurn, holdsBomb);
  drawRace(view, seat);
  drawPeople(view);
  draw("words", view.words, () => view.words.length > 0 &&
    html("ul", { class: "words", "aria-label": label("words") }, view.words.slice(-12).reverse().map((word) => html("li", {}, word))));
  drawButtons("rules", offered.filter((each) => each.is_rule), press);
  drawButtons("buttons", offered.filter((each) => !each.is_rule && ![...onCards, ...onTiles].includes(each)), press);
  if (view.hand_to) byId("buttons").dataset.hint = label("hand_over", { name: view.hand_to });
  else delete byId("buttons").dataset.hint;
  const isShown = (node) => node.id === "typing" ? view.wants_answer : node.id !== "reply" && node.firstChild;
  drawSpotlight({ ...view, spotlight }, seat);
  byId("game").classList.toggle("level", isPassing || Boolean(byId("term").firstChild) || byId("buttons").children.length > 2);
  byId("game").classList.toggle("dealt", Boolean(byId("things").querySelector(".slip")));
  byId("game").classList.toggle("bare", ![...byId("things").children].some(isShown));
}

function drawTiles({ tiles }, offered) {
  const buttons = tiles.map(({ title }) => offered.find((each) => each.card === title));
  draw("tiles", [tiles, buttons], () => tiles.map((each, index) =>
    buttons[index] ? html("button", { type: "button", "aria-label": each.title, onclick: () => press(buttons[index]) }, tile(each)) : tile(each)));
  return buttons.filter(Boolean);
}

function fitsWithWords(main) {
  const holdsAll = () => main.scrollHeight <= main.clientHeight + 1;
  if (!holdsAll()) return false;
  fitWords(main, true);
  return holdsAll();
}

// Cards give up their details before the text gets small.
function fitAll() {
  const { view, seat, offers, problem } = frame;
  const main = byId(byId("game").hidden ? "lobby" : "game");
  const shown = { ...view, hourglass: Boolean(view.hourglass), caption: "", heard: "", reply: [], moment: "", buttons: view.buttons.filter((each) => !each.in_menu) };
  const layout = JSON.stringify([shown, seat, offers, problem, main.clientWidth, main.clientHeight, recall("covered")]);
  if (layout !== fitted) {
    const fitsWith = ([details, least]) => {
      details.split(" ").forEach((detail, index) => (byId(["front", "cards", "hand"][index]).dataset.detail = detail));
      main.style.setProperty("--fit", 1);
      fitWords(main, true);
      return fit(main, 1, least, fitsWithWords);
    };
    ARRANGEMENTS.slice(main.querySelector(".slip") ? 0 : -1).some(fitsWith);
  }
  fitted = layout;
  fitWords(document.body);
}

function listen() {
  startSound(() => (isBomb ? null : recall("seat")), redraw);
  if (isBomb && frame.seat === null) link.send({ type: "take", seat: SHARED });
}

function press({ command, value }) {
  link.send({ type: "press", command, value, moment: frame.view.moment });
  expectReply();
  closeCard();
  openMenu(false);
}

byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = byId("line").value.trim();
  if (text && !link.send({ type: "typed", text })) return;
  expectReply();
  byId("line").value = "";
  if (frame.view.wants_answer) byId("line").focus();
  else document.activeElement.blur();
});
whenFontsLoad(() => {
  fitted = "";
  if (frame) redraw();
});
