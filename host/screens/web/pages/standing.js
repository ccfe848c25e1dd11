// Who this phone is, how the race stands, who plays with whom, and what is asked now.

import { draw, html } from "./dom.js";
import { SHARED } from "./joining.js";
import { label } from "./link.js";
import { avatar, bomb, colourOf, faces, hourglass, initialsOf, longestWord, membersOf, personCalled, picture } from "./parts.js";
import { besides } from "./replies.js";
import { isBomb } from "./sound.js";

export const isOn = (side, seat, view) => side === seat || membersOf(side, view).some(({ name }) => name === seat);

export function drawMe({ seat, view }) {
  const person = personCalled(seat, view);
  const name = seat === SHARED && !isBomb ? label("shared_phone") : (seat !== SHARED && seat) || view.title || "party-host";
  const colour = person ? colourOf(seat, view) : "#fff";
  document.body.style.setProperty("--mine", colour);
  draw("me", [name, person, colour], () => [person && avatar(person, view), html("h1", {}, name)]);
}

// The gaps between the pawns share out the track, so pawns on one space stand side by side.
export function drawRace(view, seat) {
  const { scores, board, score_unit: unit } = view;
  const initials = initialsOf(scores);
  const order = board ? [...scores].sort((a, b) => a.points - b.points) : scores;
  const gapBefore = (index, points) => (board ? Math.max(0, points - (index ? order[index - 1].points : 0)) : 0);
  const pawn = (score, index) => [
    html("i", { "--gap": gapBefore(index, score.points) }),
    html("span", { class: `pawn${isOn(score.name, seat, view) ? " own" : ""}`, role: "img", "aria-label": `${score.name}: ${score.points}` },
      personCalled(score.name, view)
        ? avatar(personCalled(score.name, view), view)
        : html("span", { class: "disc", "--colour": colourOf(score.name, view) }, html("span", {}, initials[scores.indexOf(score)])),
      html("span", { class: "points" }, score.points)),
  ];
  draw("race", [scores, board, unit, view.people, seat], () => scores.length > 0 &&
    html("div", { class: board ? "track" : "tally", role: "group", "aria-label": unit || label("scores") },
      !board && scores.length < 7 && html("span", { class: "unit" }, unit),
      ...order.map(pawn),
      board && [html("i", { "--gap": gapBefore(order.length, board.goal) }), html("span", { class: "flag", title: label("goal") }, board.goal)]));
}

// Before a game: the players, in their teams.
export function drawPeople(view) {
  const people = view.scores.length > 0 ? [] : view.people;
  const sides = [...new Set(people.map(({ side }) => side))];
  draw("people", people, () => sides.map((side) =>
    html("div", { class: side ? "side" : "crowd", "--colour": side ? colourOf(side, view) : "transparent" },
      side && html("h3", {}, side),
      html("ul", {}, people.filter((person) => person.side === side).map((person) => html("li", {}, avatar(person, view), html("span", {}, person.name)))))));
}

export function drawTask(view, isMine, holdsBomb) {
  const { theme, ticking, turn } = view;
  const headline = besides(view.headline, view.notice);
  const detail = besides(view.detail, view.notice, headline);
  const isTask = ["draw", "explain", "mime", "open"].includes(theme);
  draw("timer", [ticking, view.hourglass, isTask && theme], () =>
    (ticking && bomb()) || (view.hourglass && hourglass(view.hourglass)) || (isTask && picture("theme", theme)));
  draw("task", [headline, detail, turn, isMine, holdsBomb, view.people], () => [
    isMine
      ? html("p", { class: "turn", "--colour": "var(--paper)" }, label(holdsBomb ? "your_bomb" : "your_turn"))
      : turn && !` ${headline} `.includes(` ${turn} `) && html("p", { class: "turn", "--colour": colourOf(turn, view) }, faces(turn, view), turn),
    headline && html("h2", { class: "headline", "--letters": longestWord(headline), "--length": headline.length }, headline),
    detail && html("p", { class: "detail" }, detail),
  ]);
}
