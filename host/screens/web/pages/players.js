// The players on the TV: gathered in the lobby, in a row with their scores, and in a ring around the bomb.

import { byId, draw, html } from "./dom.js";
import { label } from "./link.js";
import { avatar, bomb, colourOf, faces } from "./parts.js";

let lastHolder = -1;
let passes = 0; // the bomb turns over once at each

export function drawPeople(view, isShown) {
  const people = isShown ? view.people : [];
  const sides = [...new Set(people.map(({ side }) => side))];
  const known = [...byId("people").querySelectorAll("li")].map((node) => node.textContent);
  draw("people", people, () => sides.map((side) =>
    html("div", { class: side ? "side team" : "side", "--colour": side && colourOf(side, view) },
      side && html("h2", {}, side),
      html("ul", {}, people.filter((person) => person.side === side).map((person) =>
        html("li", { class: !known.includes(person.name) && "new" }, avatar(person, view), html("b", {}, person.name)))))));
}

export function drawScores(view) {
  const { scores, score_unit: unit, board } = view;
  const furthest = scores.filter(({ points }) => scores.every((other) => other.points <= points));
  const leader = board && furthest.length === 1 && furthest[0];
  draw("scores", [scores, unit, view.people], () => scores.length > 0 && [
    !board && unit && html("h2", {}, unit),
    html("ul", { class: scores.length > 4 ? "scores crowd" : "scores", "aria-label": unit || label("scores") }, scores.map((score) =>
      html("li", { class: (score === leader || score.leads) && "leader", "aria-current": score.active && "true", "--colour": colourOf(score.name, view) },
        faces(score.name, view),
        html("span", { class: "who" }, html("b", {}, score.name), score.detail && html("small", {}, score.detail)),
        html("span", { class: "points" }, score.points)))),
  ]);
}

// Seats go clockwise, and `reach` is the share of the way out from the middle.
function seatAt(index, count, reach) {
  const angle = 2 * Math.PI * (index / count) - (count === 2 ? Math.PI / 2 : count === 4 ? Math.PI / 4 : 0);
  return { "--x": `${50 + 50 * reach * Math.sin(angle)}%`, "--y": `${50 - 50 * reach * Math.cos(angle)}%` };
}

// The nodes stay while the bomb goes round, so that it is seen to fly.
export function drawRing(view, isShown) {
  const scores = isShown ? view.scores : [];
  draw("ring", [scores.map(({ name }) => name), view.people], () => scores.length > 0 && [
    html("ul", { class: scores.length > 8 && "full", "--count": scores.length }, scores.map(({ name }, index) =>
      html("li", { class: parseFloat(seatAt(index, scores.length, 1)["--y"]) < 45 && "far", ...seatAt(index, scores.length, 1), "--colour": colourOf(name, view) },
        faces(name, view), html("p", {}, name)))),
    html("span", { class: "flight" }, bomb()),
  ]);
  if (scores.length === 0) return;
  const [seats, flight] = byId("ring").children;
  const holder = scores.findIndex(({ active }) => active);
  [...seats.children].forEach((seat, index) => seat.setAttribute("aria-current", index === holder));
  if (holder >= 0 && holder !== lastHolder) passes += 1;
  lastHolder = holder;
  const place = { ...seatAt(holder, scores.length, holder < 0 ? 0 : scores.length < 4 ? 0.36 : 0.44), "--passes": passes };
  for (const name of Object.keys(place)) flight.style.setProperty(name, place[name]);
}
