// The race from left to right. Each pawn is tied to its space, and stands aside for its neighbours.

import { byId, draw, svg } from "./dom.js";
import { label } from "./link.js";
import { avatarAddress, colourOf, initialsOf, personCalled } from "./parts.js";

const [WIDTH, HEIGHT, MARGIN] = [1360, 112, 88];
const [PAWN_Y, TRACK_Y, PAWN_WIDTH] = [30, 94, 60];
const HOP_MS = 260;
const WAIT_MS = 700; // the news comes first, then the move

let pieces = [];
let goal = 1;
let hopping = null;

const step = () => (WIDTH - 2 * MARGIN) / Math.max(1, goal - 1);
const xOf = (space) => (space === 0 ? MARGIN / 2 - 6 : space === goal ? WIDTH - MARGIN / 2 + 6 : MARGIN + (space - 0.5) * step());

function field(space, line) {
  const end = space === 0 ? "start" : space === goal ? "goal" : "";
  const isMarked = step() > 48 || (space % 5 === 0 && space + 1 !== line);
  const width = end ? MARGIN - 12 : step() - 3;
  const kind = end || (line !== null && space >= line ? "last" : isMarked ? "marked" : "");
  return svg("g", { class: `space ${kind}`, transform: `translate(${xOf(space)} ${TRACK_Y})` },
    svg("rect", { x: -width / 2, y: -17, width, height: 34, rx: 9 }),
    (end || isMarked) && svg("text", { y: 8 }, end ? label(end) : space));
}

// Pawns that would overlap form a row, centred on their spaces.
function spread(wanted) {
  const rows = [];
  for (const x of wanted) {
    let row = { count: 1, sum: x };
    const width = () => row.count * PAWN_WIDTH;
    const left = () => Math.max(0, Math.min(WIDTH - width(), row.sum / row.count - width() / 2));
    while (rows.length > 0 && rows[rows.length - 1].right > left()) {
      const last = rows.pop();
      row = { count: row.count + last.count, sum: row.sum + last.sum };
    }
    rows.push({ ...row, left: left(), right: left() + width() });
  }
  return rows.map(({ count, left }) => Array.from({ length: count }, (_, index) => left + (index + 0.5) * PAWN_WIDTH)).flat();
}

function place() {
  const inOrder = [...pieces].sort((one, other) => one.at - other.at || one.index - other.index);
  spread(inOrder.map(({ at }) => xOf(at))).forEach((x, index) => {
    const { node, at, target } = inOrder[index];
    node.style.transform = `translate(${x}px, ${PAWN_Y}px)`;
    node.firstChild.setAttribute("d", `M-13 14L${xOf(at) - x} ${TRACK_Y - PAWN_Y - 10}L13 14Z`);
    node.dataset.space = at;
    node.classList.toggle("hopping", at !== target);
  });
}

function hop() {
  const moving = pieces.filter((piece) => piece.at !== piece.target);
  for (const piece of moving) piece.at += Math.sign(piece.target - piece.at);
  place();
  hopping = moving.length ? setTimeout(hop, HOP_MS) : null;
}

function pawn(name, initial, view) {
  const person = personCalled(name, view);
  return svg("g", { class: "piece", fill: colourOf(name, view) },
    svg("path"),
    svg("g", {},
      svg("circle", { r: 28 }),
      person ? svg("image", { href: avatarAddress(person), x: -26, y: -26, width: 52, height: 52 }) : svg("text", { y: 11 }, initial)));
}

export function drawBoard(view) {
  const { board, scores } = view;
  const names = scores.map(({ name }) => name);
  const spaceOf = (score) => Math.max(0, Math.min(board.goal, score.points));
  draw("board", [board, names, view.people], () => {
    pieces = [];
    if (!board) return null;
    goal = board.goal;
    const initials = initialsOf(scores);
    pieces = scores.map((score, index) => ({ index, at: spaceOf(score), target: spaceOf(score), node: pawn(score.name, initials[index], view) }));
    place();
    return svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" },
      Array.from({ length: goal + 1 }, (_, space) => field(space, board.yellow_line)),
      board.yellow_line !== null && svg("path", { class: "yellow-line", d: `M${xOf(board.yellow_line) - step() / 2} ${TRACK_Y - 30}v46` }),
      pieces.map((piece) => piece.node));
  });
  if (!board) return;
  const standing = scores.map((score) => `${score.name} ${score.points}`).join(", ");
  byId("board").firstChild.setAttribute("aria-label", `${label("board")}: ${standing}`);
  pieces.forEach((piece, index) => (piece.target = spaceOf(scores[index])));
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    for (const piece of pieces) piece.at = piece.target;
    place();
  } else if (hopping === null && pieces.some((piece) => piece.at !== piece.target)) hopping = setTimeout(hop, WAIT_MS);
}
