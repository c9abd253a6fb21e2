// Taps and results go to the outbox. Every other form that writes is sent by htmx.

import { reloadSaying } from "../messages.js";
import { isForTheOutbox } from "./hx_post.js";
import { addResult, addTap } from "./outbox.js";
import { isBusy } from "./sending.js";

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!isForTheOutbox(form)) return;
  event.preventDefault();
  if (form.id === "taps") addTap(form, submitter);
  else if (!isBusy(form)) addResult(form, submitter);
});

// A form that is a page of its own stays on show behind its question, with the refused values.
document.getElementById("dialog").addEventListener("click", ({ target }) => {
  if (!target.closest("[data-keep]")) return;
  const behind = [...document.forms].filter((form) => !form.closest("dialog") && (form.dataset.match || form.elements.shown));
  for (const form of behind) form.reset();
  // What is stored may be someone else's, and newer than this page.
  if (behind.length) reloadSaying({});
});
