// Keeps a press on the outline that stands in for the board, for `ui/outline.rs`. It is inline, so it runs first.

const OUTLINE_SIDE = 9;
const pressedCell = document.createElement("div");

/** A link or a saved game will bring another board. */
function awaitsAnotherBoard() {
  try {
    const hasLink = location.hash.length > 1 || /[?&](b|board)=/.test(location.search);
    return hasLink || "minesweeper:settings" in localStorage;
  } catch {
    // Where storage is blocked, nothing was saved.
    return false;
  }
}

/** @param {PointerEvent} event */
function keepPress({ target, button, shiftKey, ctrlKey, altKey, metaKey, clientX, clientY }) {
  const outline = target instanceof Element && target.closest(":root:not([data-awaits-board]) .outline");
  if (!outline || button !== 0 || shiftKey || ctrlKey || altKey || metaKey) return;
  const { left, top, width } = outline.getBoundingClientRect();
  /** @param {number} pixels */
  const cellAt = (pixels) =>
    Math.max(0, Math.min(OUTLINE_SIDE - 1, Math.floor((pixels / width) * OUTLINE_SIDE)));
  const [column, row] = [cellAt(clientX - left), cellAt(clientY - top)];
  pressedCell.dataset.index = String(row * OUTLINE_SIDE + column);
  pressedCell.style.setProperty("--column", String(column));
  pressedCell.style.setProperty("--row", String(row));
  outline.append(pressedCell);
}

document.documentElement.toggleAttribute("data-awaits-board", awaitsAnotherBoard());
addEventListener("pointerdown", keepPress);
// The finger has begun to scroll the page.
addEventListener("pointercancel", () => pressedCell.remove());
