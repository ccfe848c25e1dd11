// No tap lands on a button that has just appeared, moved or changed its meaning.

import { byId, html } from "./dom.js";

const ARMING_MS = 700; // longer than a finger needs to notice a change
const MOVED_PX = 12;
const timers = new WeakMap();

const guarded = () => [...document.querySelectorAll("#game button[type=button], #commands button, #closer .primary")];

function arm(node) {
  node.disabled = true;
  node.classList.add("arming");
  clearTimeout(timers.get(node));
  timers.set(node, setTimeout(() => {
    node.disabled = false;
    node.classList.remove("arming");
  }, ARMING_MS));
}

export const armAll = (id = "game") => guarded().filter((node) => byId(id).contains(node)).forEach(arm);

export function steadily(change) {
  const before = new Map(guarded().map((node) => [node, node.getBoundingClientRect()]));
  change();
  for (const node of guarded()) {
    const [was, is] = [before.get(node), node.getBoundingClientRect()];
    if (!was || ["left", "top", "width"].some((side) => Math.abs(was[side] - is[side]) > MOVED_PX)) arm(node);
  }
}

// A button that stays keeps its node, and with it a press that has begun.
export function drawButtons(id, buttons, press) {
  const row = byId(id);
  const keys = buttons.map((each) => JSON.stringify(each));
  for (const node of [...row.children]) if (!keys.includes(node.dataset.key)) node.remove();
  buttons.forEach((each, index) => {
    const there = row.children[index];
    if (there && there.dataset.key === keys[index]) return;
    const node = html("button", { type: "button", class: each.primary && "primary", onclick: () => press(each) }, each.label, each.note && html("small", {}, each.note));
    row.insertBefore(node, there || null).dataset.key = keys[index];
  });
  while (row.children.length > buttons.length) row.lastChild.remove();
}
