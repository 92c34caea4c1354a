// Gives the outline that stands in for the game its kept theme, and keeps a press on it for `ui/outline.rs`.
// It is inline, so it runs before the first paint.

const OUTLINE_SIDE = 9;
const pressedCell = document.createElement("div");

/** What the device or the tab has kept, as text. */
function readKept() {
  const inTab = typeof history.state === "string" && history.state.includes("\n") ? history.state : "";
  try {
    return localStorage.getItem("minesweeper:settings") ?? inTab;
  } catch {
    // Where storage is blocked, nothing was saved.
    return inTab;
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

const kept = readKept();
const keptTheme = kept.match(/"theme":"(\w+)"/)?.[1];
const hasLink = location.hash.length > 1 || /[?&](b|board)=/.test(location.search);
if (keptTheme) document.documentElement.dataset.theme = keptTheme;
document.documentElement.toggleAttribute("data-awaits-board", hasLink || kept !== "");
addEventListener("pointerdown", keepPress);
// The finger has begun to scroll the page.
addEventListener("pointercancel", () => pressedCell.remove());
