// A reading that is unsure opens by itself, though not under someone who is typing.

import { leadToTheDoubts } from "../lists/doubts.js";
import { startAtTheTop } from "../lists/pointing.js";
import { DOUBLE_TAP } from "../steady.js";
import { form } from "./form.js";

const FROM_KEY_TO_INPUT = 200; // milliseconds at most

const details = document.getElementById("how-read");
const isUnsure = () => Boolean(form.querySelector("[data-unsure]"));
let hasBeenShown = false;
let hasOpenedByItself = false;
let isBeingTyped = false;
let lastKeyAt = -Infinity;

function openIfUnsure() {
  if (!isUnsure() || hasBeenShown || isBeingTyped) return;
  hasOpenedByItself ||= !details.open;
  hasBeenShown = details.open = true;
}

function startAfresh() {
  hasBeenShown = false;
  startAtTheTop();
}

form.addEventListener("keydown", ({ ctrlKey, metaKey }) => {
  lastKeyAt = ctrlKey || metaKey ? -Infinity : performance.now();
});

form.addEventListener("input", ({ target }) => {
  // Someone who has begun to correct it closes it when they are done.
  if (target.name === "corrections") hasOpenedByItself &&= target.value.split(" ").at(-1).startsWith("do=confirm");
  if (target.name !== "names") return;
  isBeingTyped = performance.now() - lastKeyAt < FROM_KEY_TO_INPUT;
  if (isBeingTyped && target.value) return;
  form.elements.encoding.value = "";
  startAfresh();
});

// It waits, so that nothing slides under the tap that left the list.
form.addEventListener("focusout", ({ target }) => {
  if (target.name !== "names") return;
  isBeingTyped = false;
  setTimeout(openIfUnsure, DOUBLE_TAP);
});

form.elements.file.addEventListener("chosen", startAfresh);

form.addEventListener("shown", ({ detail }) => {
  if (!isUnsure()) {
    if (hasOpenedByItself) details.open = false;
    hasBeenShown = hasOpenedByItself = false;
  } else if (detail.sender.id === "create") leadToTheDoubts(form);
  openIfUnsure();
});
