// The track, which winds to and fro, and the pieces that hop along it.

import { byId, draw, svg } from "./dom.js";
import { label } from "./link.js";
import { colourOf, initialsOf } from "./parts.js";

const WIDTH = 1560;
const ROW_HEIGHT = 80;
const HOP_MS = 170;
const PAWN = "M-19 22Q-21 8-9-3A14 14 0 1 1 9-3Q21 8 19 22Q0 29-19 22Z";

let pieces = [];
let track = null;
let hopping = null;

function layOut(goal) {
  const rows = Math.max(2, Math.ceil((goal + 1) / 21));
  const across = Math.ceil((goal + 1) / rows);
  const step = (WIDTH - 150) / Math.max(1, across - 1);
  const spaces = Array.from({ length: goal + 1 }, (_, space) => {
    const row = Math.floor(space / across);
    const column = row % 2 ? across - 1 - (space % across) : space % across;
    return { x: 75 + column * step, y: 48 + row * ROW_HEIGHT };
  });
  return { spaces, step, height: rows * ROW_HEIGHT + 12 };
}

function field({ x, y }, space, { goal, yellow_line: line }) {
  const end = space === 0 ? "start" : space === goal ? "goal" : "";
  const kind = end || (line !== null && space >= line ? "last" : `tone${space % 4}`);
  return svg("g", { class: `space ${kind}`, transform: `translate(${x} ${y})` },
    svg("circle", { r: end ? 38 : 30 }),
    svg("text", { y: 8 }, end ? label(end) : space));
}

function yellowLine(line) {
  const [before, after] = [track.spaces[line - 1], track.spaces[line]];
  if (!before || !after) return null;
  const [x, y] = [(before.x + after.x) / 2, (before.y + after.y) / 2];
  return svg("path", { class: "yellow-line", d: before.y === after.y ? `M${x} ${y - 34}v68` : `M${x - 34} ${y}h68` });
}

function place() {
  for (const piece of pieces) {
    const together = pieces.filter((other) => other.at === piece.at);
    const offset = (together.indexOf(piece) - (together.length - 1) / 2) * Math.min(34, 170 / together.length);
    const { x, y } = track.spaces[piece.at];
    piece.node.style.transform = `translate(${x + offset}px, ${y - 4}px) scale(${together.length > 2 ? 1.1 : 1.3})`;
    piece.node.dataset.space = piece.at;
  }
}

function hop() {
  const moving = pieces.filter((piece) => piece.at !== piece.target);
  for (const piece of moving) piece.at += Math.sign(piece.target - piece.at);
  place();
  hopping = moving.length ? setTimeout(hop, HOP_MS) : null;
}

export function drawBoard(view) {
  const { board, scores } = view;
  const spaceOf = (score) => Math.max(0, Math.min(board.goal, score.points));
  draw("board", [board, scores.map((score) => score.name)], () => {
    pieces = [];
    if (!board) return null;
    track = layOut(board.goal);
    const initials = initialsOf(scores);
    pieces = scores.map((score, index) => ({
      at: spaceOf(score),
      node: svg("g", { class: "piece" }, svg("path", { d: PAWN, fill: colourOf(score.name, view) }), svg("text", { y: 19 }, initials[index])),
    }));
    place();
    return svg("svg", { viewBox: `0 0 ${WIDTH} ${track.height}`, role: "img" },
      svg("polyline", { class: "road", points: track.spaces.map(({ x, y }) => `${x},${y}`).join(" ") }),
      track.spaces.map((at, space) => field(at, space, board)),
      board.yellow_line !== null && yellowLine(board.yellow_line),
      pieces.map((piece) => piece.node));
  });
  if (!board) return;
  const standing = scores.map((score) => `${score.name} ${score.points}`).join(", ");
  byId("board").firstChild.setAttribute("aria-label", `${label("board")}: ${standing}`);
  pieces.forEach((piece, index) => (piece.target = spaceOf(scores[index])));
  if (hopping === null) hop();
}
