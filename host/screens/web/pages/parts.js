// The pieces of a View that both pages draw.

import { byId, draw, drawText, html, svg } from "./dom.js";
import { label } from "./link.js";

const COLOURS = {
  red: "#ff6b6b", blue: "#5ab4ff", green: "#5fe08a", yellow: "#ffd23f", purple: "#c79bff", orange: "#ff9f45",
  pink: "#ff9ad5", turquoise: "#3ddbd0", silver: "#c5c9d8", gold: "#d9a93c", white: "#ffffff", black: "#85819a",
};
const HIGHEST_PULSE = 7;
const HEART = "M0 9C-16-2-9-14 0-6C9-14 16-2 0 9Z";

// A team called Red is red; the others take the colours that are left, in playing order.
export function coloursOf(scores) {
  const names = Object.keys(COLOURS);
  const named = scores.map(({ name }) =>
    names.find((colour) => name.toLowerCase().split(" ").some((word) => [colour, label(colour)].includes(word))));
  const left = names.filter((colour) => !named.includes(colour));
  return named.map((colour, index) => COLOURS[colour || left.shift() || names[index % names.length]]);
}

// One letter where that tells the pieces apart. Else a second one, the earliest that no other piece has.
export function initialsOf(scores) {
  const names = scores.map(({ name }) => [...name.replace(/^Team /, "").replace(/\s/g, "")]);
  const taken = [];
  for (const [index, [first = "", ...rest]] of names.entries()) {
    const alike = names.filter((other, at) => at !== index && other[0] === first);
    const telling = rest.filter((letter, at) => alike.every((other) => other[at + 1] !== letter));
    const choices = [...(alike.length ? [] : [""]), ...telling, ...rest, index + 1].map((second) => first + second);
    taken.push(choices.find((choice) => !taken.includes(choice)));
  }
  return taken;
}

const card = (face) =>
  html("article", { class: `card${face.red ? " red" : ""}${face.lines.length ? "" : " term"}`, "--letters": longestWord(face.title) },
    face.tag && html("p", { class: "tag" }, face.tag),
    html("h3", {}, face.title),
    face.lines.length > 0 && html("dl", {}, face.lines.map(([name, text]) => html("div", { class: text === "?" && "unknown" }, html("dt", {}, name), " ", html("dd", {}, text)))));

export const cardRow = (faces) =>
  faces.length > 0 && html("div", { class: faces.length > 3 ? "cards many" : "cards" }, faces.map(card));

const longestWord = (text) => Math.max(1, ...text.split(/[\s-]/).map((word) => word.length));

function scoreList({ scores, score_unit: unit }) {
  const colours = coloursOf(scores);
  const initials = initialsOf(scores);
  return scores.length > 0 && [
    html("h2", {}, unit || label("scores")),
    html("ul", { class: "scores" }, scores.map((score, index) =>
      html("li", { "aria-current": score.active && "true", "--colour": colours[index] },
        html("span", { class: "chip", "aria-hidden": "true" }, initials[index]),
        html("span", { class: "who" }, html("b", {}, score.name), score.detail && html("small", {}, score.detail)),
        html("span", { class: "points" }, score.points)))),
  ];
}

function hourglass({ seconds_left: left, seconds }) {
  const share = Math.max(0, Math.min(1, left / Math.max(1, seconds)));
  // The bulbs are cones, so the level of the sand goes with the square root of its amount.
  const level = 36 * Math.sqrt(share);
  const glass = "M10 10H60C60 36 38 42 38 50S60 64 60 90H10C10 64 32 58 32 50S10 36 10 10Z";
  return html("div", { class: `hourglass${left <= 10 ? " low" : ""}`, role: "timer", "aria-label": label("seconds_left", { seconds: left }) },
    svg("svg", { viewBox: "0 0 70 100", "aria-hidden": "true" },
      svg("clipPath", { id: "glass" }, svg("path", { d: glass })),
      svg("g", { class: "sand", "clip-path": "url(#glass)" },
        svg("rect", { y: 50 - level, width: 70, height: level }),
        left > 0 && svg("rect", { x: 34, y: 50, width: 2, height: 40 }),
        svg("path", { d: `M0 ${66 + 32 * share}L35 ${56 + 32 * share}L70 ${66 + 32 * share}V100H0Z` })),
      svg("path", { class: "glass", d: glass }),
      svg("path", { class: "frame", d: "M7 7H63M7 93H63" })),
    html("b", {}, left));
}

// The page is never told the fuse, and the bomb wobbles at one steady pace.
const bomb = () => html("img", { class: "bomb", src: "icon.svg", alt: label("ticking") });

export const trophy = () =>
  svg("svg", { class: "trophy", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("path", { class: "handles", d: "M27 20H10Q10 46 34 50M73 20H90Q90 46 66 50" }),
    svg("path", { d: "M25 8H75V34Q75 58 56 64V78H70V92H30V78H44V64Q25 58 25 34Z" }));

export function barometer({ couple, value }) {
  const measuring = value === null;
  const angleOf = (pulse) => -78.75 + (pulse * 157.5) / HIGHEST_PULSE;
  const dial = Array.from({ length: HIGHEST_PULSE + 1 }, (_, pulse) =>
    svg("g", { transform: `rotate(${angleOf(pulse)})` },
      svg("path", { d: "M-9.2-50.2A51 51 0 0 1 9.2-50.2", class: "segment", stroke: `hsl(${205 + pulse * 21} 95% 72%)` }),
      svg("text", { y: -94, class: "mark", transform: "scale(0.5)" }, pulse)));
  return html("figure", { class: `barometer${measuring ? " measuring" : ""}`, "--angle": `${angleOf(value || 0)}deg`, "--beat": `${measuring ? 0.8 : 60 / (40 + 18 * value)}s` },
    svg("svg", { viewBox: "-62 -62 124 86", role: "img", "aria-label": `${label("barometer")}: ${measuring ? label("measuring") : value}` },
      dial,
      svg("path", { class: "needle", d: "M-4 0L0-43L4 0Z" }),
      svg("g", { class: "heart" }, svg("path", { d: HEART, transform: "scale(2.1)" })),
      svg("text", { y: 7, class: "reading" }, measuring ? "?" : value)),
    html("figcaption", {}, couple));
}

export function drawView(view, turnText = view.turn) {
  const colour = coloursOf(view.scores)[view.scores.findIndex((score) => score.active)] || "#fff";
  document.title = view.title || "party-host";
  document.body.classList.toggle("ticking", view.ticking);
  drawText("notice", view.notice);
  drawText("heard", view.heard && `${label("heard")}: ${view.heard}`);
  document.body.classList.toggle("won", view.winners.length > 0);
  draw("timer", [view.ticking, view.hourglass], () => [view.ticking && bomb(), view.hourglass && hourglass(view.hourglass)]);
  draw("task", [view.headline, view.detail, turnText, colour], () => [
    view.headline && html("h2", { class: "headline", "--letters": longestWord(view.headline), "--length": view.headline.length }, view.headline),
    view.detail && html("p", { class: "detail" }, view.detail),
    turnText && html("p", { class: "turn", "--colour": colour }, turnText),
  ]);
  draw("words", view.words, () =>
    view.words.length > 0 && html("ul", { class: "words", "aria-label": label("words") }, view.words.slice(-16).map((word) => html("li", {}, word))));
  draw("cards", view.cards, () => cardRow(view.cards));
  draw("pulses", view.pulses, () => view.pulses.map(barometer));
  draw("scores", [view.scores, view.score_unit], () => scoreList(view));
}
