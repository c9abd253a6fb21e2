// Adding a stage to the maker's draft. The server answers with the hidden field's next value.

import { SECONDS, answerIn, sentenceOf } from "../request.js";
import { steadily } from "../steady.js";
import { form } from "./form.js";

const dialog = document.getElementById("stage-dialog");
const chooser = document.getElementById("formats");

function on(name, listener) {
  document.addEventListener(name, (event) => {
    if (dialog.contains(event.detail.target)) listener(event, event.detail.target === dialog);
  });
}

on("htmx:configRequest", ({ detail }) => {
  detail.timeout = SECONDS * 1000;
});

// What a proxy says in Daejin's place is never shown.
on("htmx:beforeOnLoad", (event) => {
  if (answerIn(event.detail.xhr).kind !== "page") event.preventDefault();
});

on("htmx:afterRequest", ({ detail }, isOpening) => {
  const answer = answerIn(detail.xhr);
  if (answer.kind === "page") return;
  if (isOpening) {
    // The preview says what is wrong, and tries again by itself.
    htmx.trigger(form, "refresh");
    return;
  }
  const error = document.getElementById("stage-error");
  error.textContent = answer.kind === "none" ? error.dataset.unanswered : sentenceOf(answer);
  error.hidden = false;
});

dialog.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target === dialog) steadily(() => dialog.showModal());
  else keep(target.querySelector("data").value);
});

function keep(stages) {
  form.elements.stages.value = stages;
  form.elements.stages.dispatchEvent(new Event("input", { bubbles: true }));
  steadily(() => {
    dialog.close();
    chooser.open = false;
  });
  chooser.querySelector("summary").focus();
}

dialog.addEventListener("click", ({ target }) => {
  if (target.closest("[data-close]")) dialog.close();
});
