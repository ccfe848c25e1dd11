// Builds the page. Text only ever becomes a text node, so no name or card can be markup.

export const byId = (id) => document.getElementById(id);

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return inOneFont(node);
}

// The display font lacks letters such as ł, ş and ễ, and a name should not change its font midway.
function inOneFont(node) {
  const texts = [...node.childNodes].filter((child) => child.nodeType === Node.TEXT_NODE);
  node.classList.toggle("wide", texts.some(({ data }) => /[\u0100-\u1fff]/.test(data)));
  return node;
}

const present = (children) => children.flat().filter((child) => child || child === 0);

export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const drawnFrom = new Map();

// Redraws a part only when its data changed, so animations, focus and a finger on a button survive.
// A page may leave a part out.
export function draw(id, data, children) {
  const key = JSON.stringify([document.documentElement.lang, data]);
  const node = byId(id);
  if (!node || drawnFrom.get(id) === key) return false;
  drawnFrom.set(id, key);
  node.textContent = "";
  node.append(...present([children()]));
  inOneFont(node);
  return true;
}

export const drawText = (id, text) => draw(id, text, () => text);

const holdsAll = (node) => node.scrollHeight <= node.clientHeight + 1 && node.scrollWidth <= node.clientWidth + 1;

// Sets --fit on the node to the largest scale at which nothing spills out of it. False if there is none.
export function fit(node, largest = 1, smallest = 0.3, fits = holdsAll) {
  for (let scale = largest; scale > smallest; scale *= 0.94) {
    node.style.setProperty("--fit", scale);
    if (fits(node)) return true;
  }
  return false;
}

const FITTED = "h1, h2, h3, button, dl div, b, small, .turn, .detail, .tag, .words li, figcaption";
let fitted = new WeakMap();

// Shrinks a word that is too long for its box. Only one that is too long even at `least` pixels is broken.
export function fitWords(root, anew = false, least = 9) {
  if (anew) fitted = new WeakMap();
  for (const node of root.querySelectorAll(FITTED)) {
    const state = () => `${node.clientWidth} ${node.textContent}`;
    if (node.clientWidth === 0 || fitted.get(node) === state()) continue;
    node.style.fontSize = "";
    node.style.overflowWrap = "normal";
    let size = parseFloat(getComputedStyle(node).fontSize);
    while (node.scrollWidth > node.clientWidth && size > least) {
      size = Math.max(least, size * 0.93);
      node.style.fontSize = `${size}px`;
    }
    if (node.scrollWidth > node.clientWidth) node.style.overflowWrap = "";
    fitted.set(node, state());
  }
}

// Safari never fires `loadingdone`.
export function whenFontsLoad(measure) {
  addEventListener("resize", measure);
  for (const font of ["Display", "Wide"]) document.fonts.load(`1em ${font}`).then(measure, () => null);
}
