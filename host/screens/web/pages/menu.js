// What is seldom needed, under headings: the game's commands, and what concerns only this phone.

import { byId, draw, fit, html } from "./dom.js";
import { SHARED } from "./joining.js";
import { label, setup } from "./link.js";
import { goSecure, isBomb, isListening } from "./sound.js";
import { armAll, drawButtons } from "./taps.js";

let isLeaving = false;
let redraw = () => null;

export function openMenu(open) {
  isLeaving = false;
  byId("menu").hidden = !open;
  redraw();
  armAll(open ? "commands" : "game");
}

function settings({ seat, token }, { listen, send }) {
  const isOwn = seat !== SHARED;
  const isSecureOffered = setup.secure_port && !isLeaving;
  const all = [
    ["use_microphone", isSecureOffered && isOwn && !isBomb && !isListening(), () => (isSecureContext ? listen() : goSecure(".", token))],
    ["make_bomb", isSecureOffered && !isBomb, () => goSecure("microphone", token)],
    ["leave_seat", !isLeaving, () => (isLeaving = true)],
    ["leave_sure", isLeaving && isOwn, () => send({ type: "leave" })],
    [isOwn ? "release" : "release_shared", isLeaving, () => send({ type: "leave", plays_on: true })],
  ];
  return all.filter(([, isOffered]) => isOffered).map(([key, , act]) => ({ key, token, act, label: label(key, { name: seat }), group: label("this_phone") }));
}

export function drawMenu(frame, phone) {
  redraw = phone.redraw;
  if (frame.seat === null) byId("menu").hidden = true;
  const own = label("this_phone");
  const commands = frame.view.buttons.filter((each) => each.in_menu).map((each) => (each.command === "leave" ? { ...each, group: own } : each));
  const isQuit = ({ command }) => command === "quit";
  const quitting = commands.filter(isQuit).map(({ group }) => group);
  // This phone's group comes second, and Quit last, so that Quit is far from the ways to leave.
  const groups = [...new Set([...commands.map(({ group }) => group).filter((group) => ![own, ...quitting].includes(group)), ...quitting])];
  groups.splice(groups.length > 2 ? 1 : 0, 0, own);
  const all = [...settings(frame, phone), ...commands.filter((each) => !isQuit(each)), ...commands.filter(isQuit)];
  const choose = (each) => {
    if (!each.act) return phone.press(each);
    each.act();
    return each.key === "leave_seat" ? redraw() : openMenu(false);
  };
  draw("commands", groups, () => groups.map((group, index) =>
    html("section", {}, group && html("h2", {}, group), html("div", { id: `group-${index}`, class: "choices" }))));
  groups.forEach((group, index) => drawButtons(`group-${index}`, all.filter((each) => each.group === group), choose));
  if (!byId("menu").hidden) fit(byId("menu"), 1, 0.7);
}

byId("open-menu").addEventListener("click", () => openMenu(true));
byId("close-menu").addEventListener("click", () => openMenu(false));
