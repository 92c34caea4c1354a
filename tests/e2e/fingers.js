// Real touch events, and the screens that take them.

export const touched = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send =
    (type) =>
    (...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const hand = {
    down: send("touchStart"),
    move: send("touchMove"),
    up: send("touchEnd"),
    cancel: send("touchCancel"),
  };
  /** The finger rests before it lifts, so nothing flings on. */
  const swipe = async (from, to) => {
    const at = (share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    await hand.down(from);
    for (const share of [0.25, 0.5, 0.75, 1]) await hand.move(at(share));
    await page.waitForTimeout(100);
    await hand.up();
  };
  /** Moves two fingers about a point, from one distance apart to another. */
  const pinch = async ({ x, y }, from, to) => {
    const apart = (gap) => [-gap / 2, gap / 2].map((offset, id) => ({ x: x + offset, y, id }));
    await hand.down(...apart(from));
    for (let step = 1; step <= 6; step++) await hand.move(...apart(from + ((to - from) * step) / 6));
    await hand.up();
  };
  return { ...hand, swipe, pinch, session };
}
