// Whatever would use a list that is yet to be checked leads to its doubts instead.

const USES_THE_LIST = "[data-uses-the-list], .ceremony-button";
const HEADER_ROOM = 100; // pixels

let shownMark = -1;

/** Scrolls the table alone, to its next doubt, or else to its names. */
export function showNextMark(view, { fromTheStart = false } = {}) {
  const table = view.querySelector(".painted");
  const marks = table.querySelectorAll(".doubtful");
  shownMark = fromTheStart ? 0 : (shownMark + 1) % Math.max(marks.length, 1);
  const mark = marks[shownMark] ?? table.querySelector("thead .name");
  if (!mark) return;
  const frame = table.getBoundingClientRect();
  const box = mark.getBoundingClientRect();
  const isBeyond = box.bottom > frame.bottom || box.top < frame.top;
  const isAside = !mark.matches("tr") && (box.right > frame.right || box.left < frame.left);
  table.scrollBy(isAside ? box.left - frame.left - HEADER_ROOM : 0, isBeyond ? box.top - frame.top - HEADER_ROOM : 0);
}

export function leadToTheDoubts(form) {
  const doubts = form.querySelector("[data-unsure]");
  doubts.closest("details")?.toggleAttribute("open", true);
  doubts.scrollIntoView({ block: "center" });
  doubts.animate({ outlineColor: ["currentcolor", "transparent"] }, 1200);
}

// Until the server has answered a change, only the server knows whether a doubt is left.
document.addEventListener("input", ({ target }) => target.form?.querySelector(".checking")?.classList.add("stale"));

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest(".doubts ul")) showNextMark(target.closest(".checking"));
  const form = target.closest(USES_THE_LIST)?.form;
  if (!form?.querySelector(".checking:not(.stale) [data-unsure]")) return;
  event.preventDefault();
  event.stopPropagation();
  leadToTheDoubts(form);
}, { capture: true });

document.addEventListener("toggle", ({ target }) => {
  const view = target.open && target.querySelector(".checking");
  if (view) showNextMark(view, { fromTheStart: true });
}, { capture: true });
