// htmx sends the form, one request at a time. This decides which of its answers are shown.

import { askForPassphrase } from "../passphrase.js";
import { SECONDS, answerIn, isSettled, sentenceOf } from "../request.js";
import { afterDoubleTap } from "../steady.js";
import { markCreated } from "./draft.js";
import { clearError, placeError } from "./errors.js";
import { form } from "./form.js";

const RETRY_AFTER = 3000;

const draw = document.getElementById("draw");
const offline = document.getElementById("offline");
const unanswered = document.getElementById("unanswered");
let changes = 0;
let sentAt = 0;
let shownAt = null;
let isHeld = false;
let retry;

/** Until the next change or refresh, no answer will replace what is on the page. */
export function holdAnswers() {
  isHeld = true;
}

export function refresh() {
  isHeld = false;
  htmx.trigger(form, "refresh");
}

export const isPreviewCurrent = () => shownAt === changes;

form.addEventListener("input", () => {
  isHeld = false;
  changes += 1;
});

/** Create, an upload and the example. What is typed while one lasts would be lost. */
const locksTheForm = (sender) => sender.hasAttribute("data-unanswered");

function on(name, listener) {
  form.addEventListener(name, (event) => {
    const sender = event.detail.requestConfig?.elt ?? event.target;
    if (sender.getAttribute("hx-post") === form.getAttribute("action")) listener(event, sender);
  });
}

// This comes at the press, before the request waits for its turn.
on("htmx:confirm", (event, sender) => {
  if (!locksTheForm(sender)) return;
  form.inert = true;
  unanswered.hidden = true;
});

on("htmx:configRequest", ({ detail }) => {
  sentAt = changes;
  detail.timeout = SECONDS * 1000;
  if (document.getElementById("formats").open) detail.formData.set("compare", "on");
});

on("htmx:beforeOnLoad", (event, sender) => {
  const answer = answerIn(event.detail.xhr);
  // A stale answer would take back a column that has just been chosen.
  const isStale = !locksTheForm(sender) && (isHeld || form.inert || sentAt !== changes);
  // What a proxy says in Daejin's place is never shown.
  if (isStale || !isSettled(answer) || ["redirect", "passphrase"].includes(answer.kind)) event.preventDefault();
  if (answer.kind === "passphrase") askForPassphrase(answer, () => sender.click());
  if (answer.kind === "redirect") openTheTournament(answer.headers.get("HX-Redirect"));
  else if (locksTheForm(sender)) form.inert = false;
  // Nobody has seen the code that Draw again gave, so another will do.
  else if (sender !== draw && sentAt !== changes && isSettled(answer)) sender.click();
});

async function openTheTournament(address) {
  markCreated();
  await afterDoubleTap();
  location.assign(address);
}

on("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap = true;
  detail.isError = false;
  // A refusal that came before the form was read is only a sentence.
  if (!detail.xhr.getResponseHeader("Daejin-Draft")) detail.target = document.getElementById("verdict");
  clearError();
});

on("htmx:afterSwap", ({ target, detail }, sender) => {
  if (target !== detail.target) return;
  shownAt = sentAt;
  placeError({ scroll: sender !== draw });
  form.dispatchEvent(new CustomEvent("shown", { detail: { sender } }));
});

on("htmx:afterRequest", ({ detail }, sender) => {
  const answer = answerIn(detail.xhr);
  if (sender.type === "file") sender.value = "";
  offline.hidden = answer.kind !== "none";
  clearTimeout(retry);
  if (isSettled(answer)) return;
  retry = setTimeout(() => htmx.trigger(form, "refresh"), RETRY_AFTER);
  if (locksTheForm(sender)) sayItFailed(sender, answer);
});

/** Only the preview is tried again by itself, so say what else did not happen. */
function sayItFailed(sender, answer) {
  form.inert = false;
  unanswered.textContent = answer.kind === "failed" ? sentenceOf(answer) : sender.dataset.unanswered;
  unanswered.hidden = false;
  sender.closest("#ways-out, #list").prepend(unanswered);
  unanswered.scrollIntoView({ block: "nearest" });
}

// Back may bring this very page out of the browser's cache, as it was left.
window.addEventListener("pageshow", () => {
  form.inert = false;
});
