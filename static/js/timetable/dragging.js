// Dragging a match over the grid. A finger scrolls the page, unless it rests first.

import { REST, SLACK, stepAt, swallowTheClick } from "../gestures.js";

/** `take(card)` gives the words to carry, and `describe(cell)` those for where it is. */
export function watchDrags({ take, pointAt, describe, drop }) {
  let drag = null;

  function lift() {
    drag.label = Object.assign(document.createElement("div"), { className: "lifted", textContent: take(drag.card) });
    document.body.append(drag.label);
    follow();
  }

  function follow() {
    if (!drag?.label) return;
    const { x, y, label } = drag;
    const over = document.elementFromPoint(x, y)?.closest("[data-cell]");
    if (over !== drag.over) pointAt(over);
    drag.over?.classList.remove("is-over");
    drag.over = over;
    drag.over?.classList.add("is-over");
    label.dataset.outcome = drag.over && drag.hasMoved ? describe(drag.over) : "";
    label.style.left = `${Math.max(label.offsetWidth / 2, Math.min(x, innerWidth - label.offsetWidth / 2))}px`;
    label.style.top = `${y}px`;
    if (drag.hasMoved) {
      window.scrollBy(0, stepAt(y, 0, innerHeight));
      document.getElementById("grid").scrollBy(stepAt(x, 0, innerWidth), 0);
    }
    requestAnimationFrame(follow);
  }

  function end({ drops }) {
    const { label, timer, over, hasMoved } = drag;
    clearTimeout(timer);
    drag = null;
    if (!label) return;
    label.remove();
    over?.classList.remove("is-over");
    swallowTheClick();
    if (drops && hasMoved && over) drop(over);
  }

  document.addEventListener("pointerdown", (event) => {
    const card = event.target.closest("#grid [data-booking]");
    if (!card || drag || !event.isPrimary || event.button !== 0) return;
    const { clientX: x, clientY: y } = event;
    drag = { card, from: { x, y }, x, y, mayScroll: event.pointerType !== "mouse" };
    if (drag.mayScroll) drag.timer = setTimeout(lift, REST);
  });

  document.addEventListener("pointermove", ({ clientX: x, clientY: y, isPrimary }) => {
    if (!drag || !isPrimary) return;
    Object.assign(drag, { x, y });
    drag.hasMoved ||= Math.hypot(x - drag.from.x, y - drag.from.y) > SLACK;
    if (drag.label || !drag.hasMoved) return;
    if (drag.mayScroll) end({ drops: false });
    else lift();
  });

  document.addEventListener("pointerup", () => drag && end({ drops: true }));
  document.addEventListener("pointercancel", () => drag && end({ drops: false }));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && drag && end({ drops: false }));
  // Only this can stop the page from scrolling under a finger that is already down.
  document.addEventListener("touchmove", (event) => drag?.label && event.preventDefault(), { passive: false });
  for (const name of ["contextmenu", "dragstart"]) document.addEventListener(name, (event) => drag && event.preventDefault());
}
