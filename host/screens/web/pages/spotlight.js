// An outcome that has the screen for a moment. It fills #spotlight, whatever the size of that.

import { byId, draw, fit, fitWords, html, svg, whenFontsLoad } from "./dom.js";
import { label } from "./link.js";
import { colourOf, faces, group, lineLength, membersOf, personCalled, picture } from "./parts.js";

const HIGHEST_PULSE = 7;
const SMALL_PRINT = 0.8; // in em
const HEART = "M0 9C-16-2-9-14 0-6C9-14 16-2 0 9Z";
const SIGNS = {
  solved: "M27 52L44 69L74 33",
  passed: "M27 32L45 50L27 68M53 32L71 50L53 68",
  foul: "M32 32L68 68M68 32L32 68",
  time_up: "M33 25H67C67 50 33 50 33 75H67C67 50 33 50 33 25ZM42 69H58",
};

let observer = null;
let shown = 0; // counts the moments

// 20 px on a 720p TV, and 11 px on a phone.
const leastPx = () => Math.max(11, Math.min(innerWidth / 64, innerHeight / 36));

// The same scatter on every screen and at every redraw: a number from 0 to 1.
const scatter = (index, salt) => Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;

const particles = (kind, count) =>
  Array.from({ length: count }, (_, index) =>
    html("i", { class: kind, "--along": (index + scatter(index, 1)) / count, "--far": scatter(index, 2), "--size": scatter(index, 3) }));

function star(points, inner, size) {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const radius = size * (index % 2 ? inner : 0.8 + 0.2 * scatter(index, points));
    return `${radius * Math.cos((index * Math.PI) / points)},${radius * Math.sin((index * Math.PI) / points)}`;
  });
  return svg("polygon", { points: corners.join(" ") });
}

const burst = (...stars) => svg("svg", { class: "burst", viewBox: "-50 -50 100 100" }, stars);

const trophy = () =>
  svg("svg", { class: "trophy", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("path", { class: "handles", d: "M27 20H10Q10 46 34 50M73 20H90Q90 46 66 50" }),
    svg("path", { d: "M25 8H75V34Q75 58 56 64V78H70V92H30V78H44V64Q25 58 25 34Z" }));

// Smudges, and smoke that curls up from the head.
const soot = () =>
  svg("svg", { class: "soot", viewBox: "0 0 100 100" },
    svg("path", { d: "M12 58q8-12 19-3t-2 16t-17-13M62 20q14-4 19 9t-9 9t-10-18M60 74q10-9 19-3q-3 12-14 14t-5-11" }),
    [28, 50, 72].map((x) => svg("path", { class: "wisp", d: `M${x} 8q-8-7 0-14t0-14` })));

function emblem({ kind, people }, view) {
  const who = people.map((name) => faces(name, view)).filter(Boolean);
  const discs = who.map((group) => [...group.children]).flat();
  if (kind === "bang") discs.forEach((disc) => disc.append(soot()));
  const behind = {
    bang: () => [particles("smoke", 14), burst(star(15, 0.58, 50), star(12, 0.6, 39), star(9, 0.65, 28)), particles("debris", 28)].flat(),
    solved: () => burst(star(20, 0.75, 34)),
    winner: () => burst(star(20, 0.75, 34)),
  }[kind];
  const sign = kind === "winner" || kind === "tally" ? trophy() : kind in SIGNS &&
    svg("svg", { class: "sign", viewBox: "0 0 100 100" }, svg("circle", { cx: 50, cy: 50, r: 46 }), svg("path", { d: SIGNS[kind] }));
  return Boolean(behind || sign) && html("div", { class: "emblem", "aria-hidden": "true" },
    behind && html("span", { class: "behind" }, behind()),
    discs.length > 0 && html("span", { class: "who", "--across": Math.ceil(Math.sqrt(discs.length)) }, discs),
    sign);
}

// Those with equal values share a place, unless a tie-break has parted them.
function placeOf(row, { rows, people }, view) {
  const hasWon = ({ name }) => membersOf(name, view).some((person) => people.includes(person.name));
  return 1 + rows.findIndex((other) => other.value === row.value && hasWon(other) === hasWon(row));
}

// Several people can share an award.
function awardRow({ name, value, detail }, index, view) {
  const isNamed = (it) => ` ${name.replace(/,/g, "")} `.includes(` ${it} `);
  const people = personCalled(name, view) ? [personCalled(name, view)] : view.people.filter((it) => isNamed(it.name) || isNamed(it.side));
  return html("li", { "--index": index, "--colour": colourOf(people.length > 0 ? people[0].name : name, view) },
    group(people, view),
    html("span", { class: "what" }, html("b", { class: "award" }, detail), html("b", {}, name)),
    html("span", { class: "value" }, value));
}

function resultRow(row, index, spotlight, view) {
  const { kind } = spotlight;
  if (kind === "awards") return awardRow(row, index, view);
  const who = faces(row.name, view);
  const trend = /^\+[1-9]/.test(row.value) ? "up" : /^[-−][1-9]/.test(row.value) ? "down" : "";
  const isFirst = ["winner", "tally"].includes(kind) && placeOf(row, spotlight, view) === 1;
  return html("li", { class: isFirst ? "first" : trend, "--index": index, "--colour": who ? colourOf(row.name, view) : "var(--rose)" },
    kind === "winner" && html("span", { class: "place" }, placeOf(row, spotlight, view)),
    who,
    html("span", { class: "what" }, html("b", {}, row.name), row.detail && html("small", {}, row.detail)),
    row.value && html("span", { class: row.value.length > 4 ? "value wordy" : "value" }, row.value));
}

const angleOf = (pulse) => -78.75 + (pulse * 157.5) / HIGHEST_PULSE;

function barometer({ couple, portraits }) {
  const dial = Array.from({ length: HIGHEST_PULSE + 1 }, (_, pulse) =>
    svg("g", { transform: `rotate(${angleOf(pulse)})` },
      svg("path", { d: "M-9.2-50.2A51 51 0 0 1 9.2-50.2", class: "segment", stroke: `hsl(${205 + pulse * 21} 95% 72%)` }),
      svg("text", { y: -94, class: "mark", transform: "scale(0.5)" }, pulse)));
  return html("figure", { class: "barometer", "data-couple": couple },
    html("div", { class: "couple" }, portraits.map((key) => picture("portrait", key))),
    html("figcaption", {}, couple),
    svg("svg", { viewBox: "-64 -64 128 88", role: "img" },
      svg("path", { class: "case", d: "M-63 3V0A63 63 0 0 1 63 0V3Z" }),
      dial,
      svg("path", { class: "needle", d: "M-4 0L0-44L4 0Z" }),
      svg("g", { class: "heart" }, svg("path", { d: HEART, transform: "scale(2.1)" })),
      svg("text", { y: 7, class: "reading" })));
}

// A dial keeps its node, so the needle moves on from where it stands.
function drawDials(pulses) {
  const dials = byId("spotlight").querySelector(".dials");
  pulses.forEach((pulse, index) => {
    const there = dials.children[index];
    if (!there) dials.append(barometer(pulse));
    else if (there.dataset.couple !== pulse.couple) there.replaceWith(barometer(pulse));
    const dial = dials.children[index];
    const isMeasuring = pulse.value === null;
    const level = Math.max(0, Math.min(HIGHEST_PULSE, isMeasuring ? pulse.needle : pulse.value));
    dial.classList.toggle("measuring", isMeasuring);
    dial.style.setProperty("--angle", `${angleOf(level)}deg`);
    dial.style.setProperty("--level", level / HIGHEST_PULSE);
    dial.style.setProperty("--beat", `${60 / (40 + 12 * level)}s`);
    dial.querySelector(".reading").textContent = isMeasuring ? "?" : level;
    dial.lastChild.setAttribute("aria-label", `${label("barometer")}: ${isMeasuring ? label("measuring") : level}`);
  });
  while (dials.children.length > pulses.length) dials.lastChild.remove();
}

// A row that stays keeps its node, so only a new one slides in.
function drawRows(spotlight, view) {
  const list = byId("spotlight").querySelector(".rows");
  const keys = spotlight.rows.map((row) => JSON.stringify(row));
  const kept = [...list.children].filter((node, index) => node.dataset.key === keys[index]);
  const count = kept.every((node, index) => node === list.children[index]) ? kept.length : 0;
  while (list.children.length > count) list.lastChild.remove();
  list.append(...spotlight.rows.slice(count).map((row, index) => resultRow(row, index, spotlight, view)));
  keys.forEach((key, index) => (list.children[index].dataset.key = key));
  list.classList.toggle("long", keys.length > 6);
}

function resize() {
  const { clientWidth: width, clientHeight: height, firstChild: spot } = byId("spotlight");
  if (!spot || !width) return;
  const isTall = width < 1.25 * height;
  spot.classList.toggle("tall", isTall);
  const unit = isTall ? Math.min(width / 20, height / 22) : Math.min(width / 40, height / 16.5);
  spot.style.setProperty("--unit", `${unit}px`);
  const size = Math.max(unit, (1.15 * leastPx()) / SMALL_PRINT); // on a small screen the pictures shrink, but not the words
  spot.style.fontSize = `${size}px`;
  const content = spot.querySelector(".content");
  // Effects and things on their way in reach beyond the edge, so only the layout's own boxes are measured.
  const fits = () => {
    fitWords(content, true, leastPx());
    return [...content.children].every((part) => part.offsetTop + part.offsetHeight < height);
  };
  // The small print goes before it gets too small to read.
  spot.classList.remove("terse");
  if (fit(content, 1, Math.min(0.99, leastPx() / (SMALL_PRINT * size)), fits)) return;
  spot.classList.add("terse");
  fit(content, 1, 0.4, fits);
}

// `seat` is null on the TV.
export function drawSpotlight(view, seat) {
  const { spotlight } = view;
  document.body.classList.toggle("spotlit", Boolean(spotlight));
  if (!spotlight) return void draw("spotlight", null, () => null);
  const { kind, headline, detail, people } = spotlight;
  const isMine = people.some((name) => name === seat || membersOf(name, view).some((person) => person.name === seat));
  const own = isMine && { bang: label("your_bang"), winner: label("you_win") }[kind];
  const isMeasure = kind === "barometer";
  shown += draw("spotlight", isMeasure ? kind : [kind, headline, people, isMine], () =>
    html("div", { class: `spot is-${kind}${isMine ? " mine" : ""}`, role: "status" },
      html("span", { class: "weather" }, isMeasure ? particles("love", 14) : ["solved", "winner", "awards"].includes(kind) && particles("confetti", 36)),
      html("div", { class: "content" },
        emblem(spotlight, view),
        html("div", { id: "story" }),
        isMeasure && html("div", { class: "dials" }),
        html("ul", { class: "rows" }))));
  draw("story", [shown, headline, detail], () => [
    own && html("p", { class: "own" }, own),
    html("h2", { "--length": lineLength(headline) }, headline),
    detail && !(own && kind === "bang") && html("h3", {}, detail),
  ]);
  const measured = view.pulses.filter(({ findings }) => findings.length > 0).pop();
  if (isMeasure) drawDials(view.pulses);
  drawRows(isMeasure && spotlight.rows.length === 0 && measured ? { kind, rows: measured.findings } : spotlight, view);
  if (!observer) {
    observer = new ResizeObserver(resize);
    observer.observe(byId("spotlight"));
    whenFontsLoad(resize);
  }
  resize();
}
