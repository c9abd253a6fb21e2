// Dragging a name. A finger scrolls the page, unless it starts on a grip or rests first.

import { EDGE, REST, SLACK, stepAt, swallowTheClick } from "../gestures.js";

/** `begin(row)` gives the words to carry. `drop(button)` gets null if it was over no other name. */
export function watchDrags(mode, { begin, drop }) {
  let drag = null;

  function lift() {
    drag.label = Object.assign(document.createElement("div"), { className: "carried" });
    drag.name = begin(drag.row);
    mode.append(drag.label);
    follow(drag);
    keepScrolling(mode, drag);
  }

  function end(target) {
    const { label, timer, over } = drag;
    clearTimeout(timer);
    drag = null;
    if (!label) return;
    label.remove();
    over?.classList.remove("is-over");
    swallowTheClick();
    drop(target);
  }

  mode.addEventListener("pointerdown", (event) => {
    const row = event.target.closest("[data-place]:not(.is-fixed)");
    if (!row || drag || !event.isPrimary || event.button !== 0) return;
    const { clientX: x, clientY: y, pointerId } = event;
    const mayScroll = event.pointerType !== "mouse" && !event.target.matches(".grip, .is-held > .take");
    drag = { row, pointerId, mayScroll, from: { x, y }, x, y };
    if (mayScroll && !mode.matches(".is-holding")) drag.timer = setTimeout(lift, REST);
  });

  document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (pointerId !== drag?.pointerId) return;
    Object.assign(drag, { x: clientX, y: clientY });
    drag.hasMoved ||= Math.hypot(clientX - drag.from.x, clientY - drag.from.y) > SLACK;
    if (drag.label) follow(drag);
    else if (drag.hasMoved && drag.mayScroll) end(null);
    else if (drag.hasMoved) lift();
  });

  document.addEventListener("pointerup", ({ pointerId }) => {
    if (pointerId !== drag?.pointerId) return;
    // A slow tap has lifted the name, and leaves it held as a quick one would.
    if (drag.label && !drag.hasMoved) {
      drag.label.remove();
      drag = null;
      swallowTheClick();
    } else end(drag.over ?? null);
  });

  document.addEventListener("pointercancel", () => drag && end(null));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && drag && end(null));
  // Only this can stop the page from scrolling under a finger that is already down.
  mode.addEventListener("touchmove", (event) => drag?.label && event.preventDefault(), { passive: false });
  mode.addEventListener("contextmenu", (event) => drag && event.preventDefault());
}

/** Shows what letting go would do. */
function follow(drag) {
  const under = document.elementFromPoint(drag.x, drag.y);
  const over = under?.closest(":not(.is-held) > .take, .beside") ?? null;
  drag.over?.classList.remove("is-over");
  over?.classList.add("is-over");
  drag.over = over;
  drag.label.textContent = drag.name;
  drag.label.dataset.outcome = over?.getAttribute("aria-label") ?? "";
  const half = drag.label.offsetWidth / 2;
  drag.label.style.left = `${Math.max(half, Math.min(drag.x, innerWidth - half))}px`;
  drag.label.style.top = `${drag.y}px`;
}

function keepScrolling(mode, drag) {
  if (!drag.label.isConnected) return;
  if (drag.hasMoved) {
    const top = mode.querySelector("header").getBoundingClientRect().bottom;
    const bottom = (mode.querySelector("footer") ?? document.querySelector(".dock")).getBoundingClientRect().top;
    const page = mode.matches("dialog") ? mode : window;
    page.scrollBy(0, stepAt(drag.y, top - EDGE / 2, Math.min(bottom + EDGE / 2, innerHeight)));
    const pan = document.elementFromPoint(drag.x, drag.y)?.closest(".pan");
    if (!drag.over) pan?.scrollBy(stepAt(drag.x, 0, innerWidth), 0);
    follow(drag);
  }
  requestAnimationFrame(() => keepScrolling(mode, drag));
}
