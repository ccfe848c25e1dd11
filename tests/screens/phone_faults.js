(labels) => {
  const faults = [], root = document.documentElement;
  for (const part of [root, ...document.querySelectorAll("main, .sheet, #revealed")]) {
    if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1) faults.push(`${part.id || "the page"} scrolls`);
  }
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  for (let text; (text = walker.nextNode()); ) {
    const box = text.parentElement;
    if (!box.checkVisibility() || !text.data.trim() || box.closest(".unseen, #words, svg")) continue;
    if (parseFloat(getComputedStyle(box).fontSize) < 10) faults.push(`too small: ${text.data}`);
    if (getComputedStyle(box).textOverflow === "ellipsis") continue;
    const frame = (box.closest(".card, button, .side") || root).getBoundingClientRect();
    for (const word of text.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = [...range.getClientRects()];
      if (new Set(lines.map((it) => Math.round(it.top))).size > 1) faults.push(`broken: ${word[0]}`);
      if (lines.some((it) => it.right > frame.right + 1 || it.left < frame.left - 1 || it.bottom > frame.bottom + 1)) faults.push(`cut: ${word[0]}`);
    }
  }
  const shown = [...document.querySelectorAll("button")].filter((it) => it.checkVisibility()).map((it) => it.textContent);
  return faults.concat(labels.filter((label) => !shown.some((text) => text.includes(label))).map((label) => `missing: ${label}`));
}
