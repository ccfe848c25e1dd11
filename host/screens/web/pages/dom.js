// Builds the page. Text only ever becomes a text node, so no name or card can be markup.

export const byId = (id) => document.getElementById(id);

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat().filter((child) => child || child === 0);

export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const drawnFrom = new Map();

// Redraws a part only when its data changed, so animations, focus and a finger on a button survive.
export function draw(id, data, children) {
  const key = JSON.stringify([document.documentElement.lang, data]);
  if (drawnFrom.get(id) === key) return false;
  drawnFrom.set(id, key);
  const node = byId(id);
  node.textContent = "";
  node.append(...present([children()]));
  return true;
}

export const drawText = (id, text) => draw(id, text, () => text);

// Sets --fit on the node to the largest scale at which nothing spills out of it.
export function fit(node, largest = 1, smallest = 0.3) {
  for (let scale = largest; scale > smallest; scale *= 0.94) {
    node.style.setProperty("--fit", scale);
    if (node.scrollHeight <= node.clientHeight + 1 && node.scrollWidth <= node.clientWidth + 1) return;
  }
}
