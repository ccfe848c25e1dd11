(isTv) => {
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > innerWidth) faults.push("the page is too wide");
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
  for (let text; (text = walker.nextNode()); ) {
    const box = text.parentElement;
    if (!box.checkVisibility() || !text.data.trim()) continue;
    if (isTv && parseFloat(getComputedStyle(box).fontSize) < 16) faults.push(`too small: ${text.data}`);
    for (const word of text.data.matchAll(/[\p{L}\d]+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = [...range.getClientRects()], frame = (box.closest(".card, button, .who") || root).getBoundingClientRect();
      if (new Set(lines.map((it) => Math.round(it.top))).size > 1) faults.push(`broken: ${word[0]}`);
      if (lines.some((it) => it.right > frame.right + 1 || it.left < frame.left - 1)) faults.push(`cut: ${word[0]}`);
    }
  }
  for (const part of document.querySelectorAll(isTv ? "#stage, #side, #caption" : "nothing")) {
    if (part.scrollHeight > part.clientHeight + 1) faults.push(`${part.id} spills`);
  }
  const form = document.querySelector("#typing");
  const bottom = form && getComputedStyle(form).position === "sticky" ? form.getBoundingClientRect().top : innerHeight;
  for (const part of document.querySelectorAll("#buttons button, #term .card")) {
    if (part.getBoundingClientRect().bottom + scrollY > bottom + 1) faults.push(`out of sight: ${part.textContent}`);
  }
  return faults;
}
