// Setting up the draft's stages. The server answers with the hidden field's next value.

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
  const error = document.getElementById(isOpening ? "stage-unopened" : "stage-error");
  error.hidden = answer.kind === "page";
  if (error.hidden) return;
  error.textContent = answer.kind === "none" ? dialog.dataset.unanswered : sentenceOf(answer);
  error.scrollIntoView({ block: "nearest" });
});

dialog.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target === dialog) steadily(() => dialog.showModal());
  else keep(target.querySelector("data").value);
});

function keep(stages) {
  form.elements.stages.value = stages;
  const own = document.getElementById("format-stages");
  own.checked = true;
  for (const name of ["input", "change"]) own.dispatchEvent(new Event(name, { bubbles: true }));
  steadily(() => {
    dialog.close();
    chooser.open = false;
  });
  chooser.querySelector("summary").focus();
}

dialog.addEventListener("click", ({ target }) => {
  if (target.closest("[data-close]")) dialog.close();
});
