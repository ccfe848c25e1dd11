// The pieces of a View that both pages draw.

import { html, svg } from "./dom.js";
import { label } from "./link.js";

const COLOURS = {
  red: "#ff6b6b", blue: "#5ab4ff", green: "#5fe08a", yellow: "#ffd23f", purple: "#c79bff", orange: "#ff9f45",
  pink: "#ff9ad5", turquoise: "#3ddbd0", silver: "#c5c9d8", gold: "#d9a93c", white: "#ffffff", black: "#85819a",
};
const LOOKS = ["orange", "turquoise", "pink", "yellow", "blue", "green", "purple", "red", "silver", "gold", "white", "black"];

export const personCalled = (name, view) => view.people.find((person) => person.name === name);
export const membersOf = (name, view) => view.people.filter((person) => person.side === name || person.name === name);

// A team called Red is red; the others take the colours that are left.
function teamColour(team, view) {
  const sides = [...view.people.map(({ side }) => side), ...view.scores.map(({ name }) => name), team];
  const teams = [...new Set(sides)].filter((name) => name && !personCalled(name, view));
  const names = Object.keys(COLOURS);
  const named = teams.map((name) =>
    names.find((colour) => name.toLowerCase().split(" ").some((word) => [colour, label(colour)].includes(word))));
  const left = names.filter((colour) => !named.includes(colour));
  return named.map((colour) => COLOURS[colour || left.shift()])[teams.indexOf(team)] || COLOURS.white;
}

// Of a person, a team or a bureau. Whoever is on a side wears its colour.
export function colourOf(name, view) {
  const side = (personCalled(name, view) || {}).side || name;
  const person = personCalled(side, view);
  return person ? COLOURS[LOOKS[person.look % LOOKS.length]] : teamColour(side, view);
}

const addressOf = (kind, name) => `art/${kind}/${encodeURIComponent(name)}.svg`;
export const avatarAddress = (person) => addressOf("avatar", person.is_bot ? "bot" : person.look);
export const picture = (kind, name) => html("img", { class: kind, src: addressOf(kind, name), alt: "" });

// It is 1em wide.
export const avatar = (person, view) =>
  html("span", { class: "disc", "--colour": colourOf(person.name, view) }, html("img", { class: "avatar", src: avatarAddress(person), alt: "" }));

export const group = (people, view) =>
  people.length > 0 &&
  html("span", { class: "faces", "--members": people.length, "--across": Math.ceil(Math.sqrt(people.length)) }, people.map((person) => avatar(person, view)));

// One person's avatar, or those of a whole side.
export const faces = (name, view) => group(membersOf(name, view), view);

export const tile = ({ game, title, line, length, players }) =>
  html("article", { class: "tile", "data-theme": game },
    picture("theme", game),
    html("h3", {}, title),
    html("p", {}, line),
    html("ul", {}, html("li", {}, length), html("li", {}, players)));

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

export const card = (face) =>
  html("article", { class: `card${face.red ? " red" : ""}${face.lines.length ? "" : " term"}`, "--letters": longestWord(face.title) },
    face.tag && html("p", { class: "tag" }, face.tag),
    html("div", { class: "head" }, face.portrait && picture("portrait", face.portrait), html("h3", {}, face.title)),
    face.lines.length > 0 && html("dl", {}, face.lines.map(([name, text]) => html("div", { class: text === "?" && "unknown" }, html("dt", {}, name), " ", html("dd", {}, text)))));

export const longestWord = (text) => Math.max(1, ...text.split(/[\s-]/).map((word) => word.length));

// The letters in a line of a headline that may take two.
export const lineLength = (text) => Math.max(longestWord(text), text.length / 2);

export function hourglass({ seconds_left: left, seconds }) {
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
export const bomb = () => html("img", { class: "bomb", src: addressOf("theme", "bomb"), alt: label("ticking") });
