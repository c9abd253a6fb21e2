// Showing the draw a name at a time. The page already holds all of it, so no step needs the server.

import * as storage from "../storage.js";

const KEY = "daejin-ceremony";
const [HOLD, FLIGHT, TRACE] = [900, 650, 2600];

export function startDrawing(screen) {
  const scene = screen.querySelector(".scene");
  const { way, digest } = scene.dataset;
  const count = Number(scene.dataset.count);
  const find = (selector) => screen.querySelector(selector);
  const spotOf = (step) => find(`.spot[data-step="${step}"]`);
  // After a reload, the same draw goes on from where it was.
  const saved = storage.load("sessionStorage", KEY);
  let shown = saved?.draw === way + digest ? saved.shown : 0;
  let moving = null;

  /** Everything up to `arrived` is in its place, and `shown` may still be on its way. */
  function render(arrived) {
    for (const part of scene.querySelectorAll("[data-step]:not(.seeded)")) {
      const step = Number(part.dataset.step);
      const isSetOut = part.matches(".start, .trace");
      part.classList.toggle("shown", step <= (isSetOut ? shown : arrived));
      part.classList.toggle("latest", step === shown);
    }
    const spot = shown ? spotOf(shown) : null;
    const where = find(".latest span[data-start]");
    find("footer .latest b").textContent = spot?.querySelector("b").textContent ?? "";
    if (!spot) where.textContent = where.dataset.start;
    else where.textContent = arrived === shown ? `→ ${spot.dataset.where}` : "";
    find(".tally b").textContent = shown;
    find("[data-do=back]").disabled = shown === 0;
    const isOver = arrived === count;
    find("[data-do=rest]").hidden = isOver;
    for (const last of screen.querySelectorAll("[data-do=use], [data-do=turn], footer form")) last.hidden = !isOver;
    if (!isOver) scene.classList.remove("turned");
  }

  function goTo(step, { isMoving = false } = {}) {
    moving?.cancel();
    find(".called").hidden = true;
    shown = step;
    storage.store("sessionStorage", KEY, { draw: way + digest, shown });
    if (shown && !find(".ladder")) spotOf(shown).scrollIntoView({ block: "nearest" });
    if (!isMoving || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      render(shown);
      return;
    }
    render(shown - 1);
    moving = find(".ladder") ? trace() : carry();
    moving.onfinish = () => goTo(shown);
  }

  function trace() {
    const path = find(`.trace[data-step="${shown}"]`);
    return path.animate({ strokeDashoffset: [1, 0] }, { duration: TRACE, easing: "ease-in-out" });
  }

  function carry() {
    const card = find(".called");
    card.replaceChildren(...spotOf(shown).querySelector(".who").cloneNode(true).childNodes);
    card.hidden = false;
    const [from, to] = [card, spotOf(shown)].map((part) => part.getBoundingClientRect());
    const across = to.x + to.width / 2 - (from.x + from.width / 2);
    const down = to.y + to.height / 2 - (from.y + from.height / 2);
    const scale = Math.min(to.width / from.width, to.height / from.height);
    const frames = [
      { transform: "scale(0.8)", opacity: 0 },
      { transform: "none", opacity: 1, offset: 0.1 },
      { transform: "none", offset: HOLD / (HOLD + FLIGHT), easing: "ease-in-out" },
      { transform: `translate(${across}px, ${down}px) scale(${scale})`, opacity: 1 },
    ];
    return card.animate(frames, { duration: HOLD + FLIGHT });
  }

  function next() {
    if (shown < count) goTo(shown + 1, { isMoving: true });
    else if (moving?.playState === "running") goTo(shown);
    else if (find(".ladder")) scene.classList.add("turned");
  }

  goTo(shown);
  scene.focus();
  return {
    digest,
    next,
    back: () => goTo(Math.max(0, shown - 1)),
    showTheRest: () => goTo(count),
    turn: () => scene.classList.toggle("turned"),
    focus: () => scene.focus(),
  };
}
