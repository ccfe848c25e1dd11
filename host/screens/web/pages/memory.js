// What a phone keeps over a reload. Some private modes have no storage; it then lasts until one.

const FOLDER = new URL(".", location.href).pathname;
const fallback = new Map();

export function recall(name) {
  try {
    return localStorage.getItem(`${name}:${FOLDER}`) || fallback.get(name) || null;
  } catch {
    return fallback.get(name) || null;
  }
}

export function remember(name, value) {
  fallback.set(name, value);
  try {
    localStorage.setItem(`${name}:${FOLDER}`, value);
  } catch {}
}
