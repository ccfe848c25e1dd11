// A phone without a seat: pick a name, type one, or become the table's phone.

import { byId, draw, drawText, html } from "./dom.js";
import { label, setup } from "./link.js";
import { recall } from "./memory.js";
import { avatar } from "./parts.js";
import { goSecure } from "./sound.js";

export const SHARED = "@shared";

export function drawJoining({ offers, problem, view }, link) {
  const claim = (message) => {
    link.hello(); // another tab of this phone may hold a seat by now
    link.send(message);
  };
  const offer = ({ seat, taken }) =>
    html("button", { type: "button", class: seat !== SHARED && "primary", disabled: taken && "", onclick: () => claim({ type: "take", seat }) },
      view.people.filter(({ name }) => name === seat).map((person) => avatar(person, view)),
      html("b", {}, seat === SHARED ? label("shared_phone") : seat), taken && html("small", {}, ` (${label("taken")})`));
  const players = offers.filter(({ seat }) => seat !== SHARED);
  const shared = offers.find(({ seat }) => seat === SHARED);
  const isStuck = players.some(({ taken }) => taken);
  drawText("problem", label(problem) || view.notice);
  draw("offers", [players, view.people], () => players.map(offer));
  draw("other-ways", [shared, isStuck, setup.secure_port], () => [
    setup.secure_port && html("button", { type: "button", class: setup.needs_phone && "primary", onclick: () => goSecure("microphone", recall("seat")) }, label("make_bomb")),
    setup.secure_port && html("p", {}, label("bomb_hint")),
    shared && offer(shared),
    shared && html("p", {}, label("shared_hint")),
    isStuck && html("p", {}, label("seat_stuck")),
  ]);
  const field = byId("own-name");
  field.defaultValue = recall("name") || "";
  byId("naming").onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim()) claim({ type: "join", name: field.value });
  };
}
