// A reading that is unsure opens by itself, and whatever would use it leads there instead.

import { startAtTheTop } from "../lists/pointing.js";
import { form } from "./form.js";
import { isPreviewCurrent } from "./requests.js";

const PAUSE = 1500; // milliseconds without a key, after which a half-typed name is taken as meant
const USES_THE_LIST = "#ways-out button, .ceremony-button";

const details = document.getElementById("how-read");
const isUnsure = () => Boolean(form.querySelector("[data-unsure]"));
let wasUnsure = false;
let hasOpenedByItself = false;
let lastKeyAt = -Infinity;
let opening;

function open() {
  hasOpenedByItself ||= !details.open;
  wasUnsure = true;
  details.open = true;
}

function leadToTheDoubts() {
  open();
  const button = document.getElementById("this-is-right");
  button.closest(".doubts").scrollIntoView({ block: "center" });
  button.closest(".doubts").animate({ outlineColor: ["currentcolor", "transparent"] }, 1200);
}

form.addEventListener("input", ({ target }) => {
  if (target.name === "corrections") hasOpenedByItself &&= target.value.split(" ").at(-1).startsWith("do=confirm");
  if (target.name !== "names") return;
  clearTimeout(opening);
  if (performance.now() - lastKeyAt < PAUSE && target.value) return;
  // It was pasted or emptied, so it is another list.
  form.elements.encoding.value = "";
  wasUnsure = false;
  startAtTheTop();
});

form.addEventListener("keydown", ({ ctrlKey, metaKey }) => {
  lastKeyAt = ctrlKey || metaKey ? -Infinity : performance.now();
});

form.elements.file.addEventListener("chosen", startAtTheTop);

form.addEventListener("shown", ({ detail }) => {
  clearTimeout(opening);
  if (!isUnsure()) {
    if (hasOpenedByItself) details.open = false;
    wasUnsure = hasOpenedByItself = false;
  } else if (detail.sender.id === "create") leadToTheDoubts();
  else if (detail.sender.type === "file") open();
  else if (!wasUnsure) opening = setTimeout(open, lastKeyAt + PAUSE - performance.now());
});

form.addEventListener("click", (event) => {
  if (!event.target.closest(USES_THE_LIST) || !isUnsure() || !isPreviewCurrent()) return;
  event.preventDefault();
  event.stopPropagation();
  leadToTheDoubts();
}, { capture: true });
