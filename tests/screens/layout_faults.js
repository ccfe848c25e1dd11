() => {
  const LEAST_PX = 19.9;
  const faults = [], root = document.documentElement;
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  for (let text; (text = walker.nextNode()); ) {
    const box = text.parentElement;
    if (!box.checkVisibility() || !text.data.trim()) continue;
    if (parseFloat(getComputedStyle(box).fontSize) < LEAST_PX) faults.push(`too small: ${text.data}`);
    if (text.data.startsWith("http")) continue;
    for (const word of text.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = [...range.getClientRects()], frame = (box.closest(".card, .tile, button, .who") || root).getBoundingClientRect();
      if (new Set(lines.map((it) => Math.round(it.top))).size > 1) faults.push(`broken: ${word[0]}`);
      if (lines.some((it) => it.right > frame.right + 1 || it.left < frame.left - 1)) faults.push(`cut: ${word[0]}`);
    }
  }
  for (const part of document.querySelectorAll("#scene, .content > *, body > *")) {
    const [inner, outer] = [part, part.parentElement].map((it) => it.getBoundingClientRect());
    if (part.checkVisibility() && inner.bottom > outer.bottom + 1) faults.push(`${part.id || part.className} spills`);
  }
  const caption = document.querySelector("#caption");
  if (caption.scrollHeight > caption.clientHeight + 1) faults.push("the caption spills");
  return faults;
}
