// A player's phone: pick a seat, then see what that seat may see.

import { byId, draw, drawText, fit, html } from "./dom.js";
import { connect, label } from "./link.js";
import { button, cardRow, coloursOf, drawButtons, drawView } from "./parts.js";

const SHARED = "@shared";
const TOKEN_KEY = `seat:${location.pathname}`;
const SCREEN_READER_REVEAL_MS = 8000;

let frame = null;
let token = null;
let covered = false;
let leaving = false;

// Some private modes have no storage; the seat then lasts until a reload.
function storedToken() {
  try {
    return localStorage.getItem(TOKEN_KEY) || token;
  } catch {
    return token;
  }
}

function keepToken(fresh) {
  token = fresh;
  try {
    localStorage.setItem(TOKEN_KEY, fresh);
  } catch {}
}

const link = connect("phone-socket", show, storedToken);

function show(next) {
  const before = frame;
  frame = next;
  const { seat, view } = frame;
  if (frame.token && frame.token !== token) keepToken(frame.token);
  byId("lobby").hidden = seat !== null;
  for (const id of ["game", "typing", "leave"]) byId(id).hidden = seat === null;
  drawText("name", seat === SHARED ? label("shared_phone") : seat || view.title || "party-host");
  drawText("leave", label(leaving ? "leave_sure" : "leave_seat"));
  const own = view.scores.findIndex(({ name, detail }) => name === seat || detail.split(/[,+&]/).some((part) => part.trim() === seat));
  byId("name").style.color = coloursOf(view.scores)[own] || "";
  byId("line").placeholder = label("answer");
  byId("line").setAttribute("aria-label", label("answer"));
  drawView(view, view.turn === seat ? label("your_turn") : view.turn);
  if (!before || before.view.caption !== view.caption) fit(byId("caption"), 1, 0.75);
  drawOffers(frame.offers);
  drawSecretsAndButtons();
  if (before && asked(before.view) !== asked(view)) scrollTo(0, 0);
  if (before && before.view.turn !== seat && view.turn === seat && navigator.vibrate) navigator.vibrate(150);
}

// The main buttons stand for the open question, which must not go unseen above a long hand.
const asked = (view) => JSON.stringify(view.buttons.filter((each) => each.primary));

function drawOffers(offers) {
  const take = (seat) => {
    link.hello(); // another tab of this phone may hold a seat by now
    link.send({ type: "take", seat });
  };
  const offer = ({ seat, taken }) =>
    html("button", { type: "button", class: seat !== SHARED && "primary", disabled: taken && "", onclick: () => take(seat) },
      seat === SHARED ? label("shared_phone") : seat, taken && html("small", {}, ` (${label("taken")})`));
  const players = offers.filter(({ seat }) => seat !== SHARED);
  const shared = offers.find(({ seat }) => seat === SHARED);
  draw("offers", offers, () => [
    players.length ? html("div", { class: "choices" }, players.map(offer)) : html("p", {}, label("waiting_for_players")),
    shared && offer(shared),
    shared && html("p", {}, label("shared_hint")),
    offers.some(({ taken }) => taken) && html("p", {}, label("seat_stuck")),
  ]);
}

function drawSecretsAndButtons() {
  const { secrets, buttons } = frame.view;
  const shared = frame.seat === SHARED;
  // A button named after a card in the hand sits on that card.
  const names = (each, face) => ` ${face.title}`.endsWith(` ${each.label}`);
  const onCards = shared ? [] : buttons.filter((each) => secrets.some((face) => names(each, face)));
  const actionFor = (face) => onCards.filter((each) => names(each, face)).map((each) => button({ ...each, primary: true }, link.send));
  const toggle = () => {
    covered = !covered;
    drawSecretsAndButtons();
    byId("secrets").querySelector("button").focus();
  };
  const changed = draw("secrets", [secrets, shared, covered, onCards], () => {
    if (secrets.length === 0) return null;
    if (shared) return holdButton();
    return [
      html("div", { class: "bar" }, html("h2", {}, label("only_you")),
        html("button", { type: "button", class: "quiet", onclick: toggle }, label(covered ? "reveal" : "hide"))),
      !covered && cardRow(secrets, actionFor),
    ];
  });
  if (changed) conceal();
  const listed = buttons.filter((each) => !onCards.includes(each));
  byId("game").classList.toggle("hand", !shared && secrets.length > 1 && onCards.length === 0);
  byId("game").classList.toggle("picking", onCards.length > 0 && frame.view.pulses.length === 0);
  drawButtons(listed, link.send);
}

// On the shared phone a secret is in the page only while the button is held.
function reveal() {
  conceal();
  byId("revealed").append(cardRow(frame.view.secrets));
  fit(byId("revealed"));
}

let concealLater = null;

function conceal() {
  clearTimeout(concealLater);
  byId("revealed").textContent = "";
}

function holdButton() {
  const onkey = (action) => (event) => {
    if (event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!event.repeat) action();
  };
  // A screen reader sends a click with no press before it.
  const onclick = (event) => {
    if (event.detail !== 0) return;
    reveal();
    concealLater = setTimeout(conceal, SCREEN_READER_REVEAL_MS);
  };
  return html("button", {
    type: "button", id: "hold", onclick, onpointerdown: reveal, onkeydown: onkey(reveal), onkeyup: onkey(conceal),
    onblur: conceal, oncontextmenu: (event) => event.preventDefault(),
  }, label("hold_to_reveal"));
}

for (const name of ["pointerup", "pointercancel", "blur"]) addEventListener(name, conceal);
document.addEventListener("visibilitychange", conceal);

function askBeforeLeaving(asking) {
  leaving = asking;
  drawText("leave", label(leaving ? "leave_sure" : "leave_seat"));
}

byId("leave").addEventListener("click", () => {
  if (leaving) link.send({ type: "leave" });
  else setTimeout(askBeforeLeaving, 4000, false);
  askBeforeLeaving(!leaving);
});

byId("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = byId("line").value.trim();
  if (text && link.send({ type: "typed", text })) byId("line").value = "";
});
