// What every kind of dragging shares.

export const SLACK = 6; // pixels that a tap may wander
export const REST = 300; // milliseconds for which a finger rests before it lifts something
export const EDGE = 48; // how near to an edge a drag makes the page scroll, in pixels
const SCROLL_STEP = 12;

export function stepAt(position, start, end) {
  if (position < start + EDGE) return -SCROLL_STEP;
  return position > end - EDGE ? SCROLL_STEP : 0;
}

const stop = (event) => event.stopPropagation();

/** The browser may follow a drag with a click, which would take something up or let go of it. */
export function swallowTheClick() {
  window.addEventListener("click", stop, { capture: true, once: true });
  const forget = () => window.removeEventListener("click", stop, { capture: true });
  for (const next of ["pointerdown", "keydown"]) window.addEventListener(next, forget, { capture: true, once: true });
  setTimeout(forget, REST);
}
