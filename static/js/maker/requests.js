// Sending the form, one request at a time, and showing each answer unless it is already stale.

import { isSettled, request, sentenceOf } from "../request.js";
import { afterDoubleTap } from "../steady.js";
import { markCreated } from "./draft.js";
import { clearError, placeError } from "./errors.js";
import { form } from "./form.js";

const TYPING_PAUSE = 150;
const RETRY_AFTER = 3000;
// These lock the form while they last. If one fails, a message goes above this element.
const LOCKING = { create: "#create", upload: "#reading" };

const offline = document.getElementById("offline");
const unanswered = document.getElementById("unanswered");
const queue = [];
let isSending = false;
let changes = 0;
let timer;

/** Until the next refresh, no answer will replace what is on the page. */
export function holdAnswers() {
  changes += 1;
  clearTimeout(timer);
}

export function refreshSoon(delay = TYPING_PAUSE) {
  holdAnswers();
  timer = setTimeout(() => press("preview"), delay);
}

export function press(action, file) {
  if (form.inert) return;
  // What is typed now would be lost: the list is being created, or replaced.
  if (action in LOCKING) lock(true);
  if (action !== "preview" || queue.length < 2) queue.push({ action, file });
  sendAll();
}

function lock(isLocked) {
  form.inert = isLocked;
  if (isLocked) unanswered.hidden = true;
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  while (queue.length) {
    const answer = await send(queue[0]);
    offline.hidden = answer.kind !== "none";
    if (isSettled(answer)) queue.shift();
    else giveUp(answer);
  }
  isSending = false;
}

/** Only the preview is tried again by itself, so say what else did not happen. */
function giveUp(answer) {
  const lost = queue.splice(0).find(({ action }) => action in LOCKING);
  if (lost) {
    lock(false);
    unanswered.textContent = answer.kind === "failed" ? sentenceOf(answer) : unanswered.dataset[lost.action];
    unanswered.hidden = false;
    document.querySelector(LOCKING[lost.action]).before(unanswered);
    unanswered.scrollIntoView({ block: "center" });
  }
  refreshSoon(RETRY_AFTER);
}

/** What a proxy says in Daejin's place is never shown. */
async function send({ action, file }) {
  const sentAt = changes;
  const body = new FormData(form);
  body.set("do", action);
  if (file) body.set("file", file);
  const answer = await request(form.action, { body });
  if (answer.kind === "redirect") {
    markCreated();
    await afterDoubleTap();
    location.assign(answer.headers.get("HX-Redirect"));
    return answer;
  }
  // A stale preview would take back a column that has just been chosen.
  if (!isSettled(answer) || (action === "preview" && sentAt !== changes)) return answer;
  if (action in LOCKING) lock(false);
  show(answer.html, answer.headers.has("Daejin-Draft") ? "#preview" : "#verdict");
  placeError({ scroll: action !== "preview" });
  if (action !== "preview") form.dispatchEvent(new Event("replaced"));
  return answer;
}

function show(html, target) {
  const rows = () => document.querySelector("#rows ol");
  const top = rows()?.scrollTop ?? 0;
  clearError();
  htmx.swap(target, html, { swapStyle: "innerHTML" });
  // Or the next tap would land on another row.
  rows()?.scrollTo({ top });
}

// Back may bring this very page out of the browser's cache, as it was left.
window.addEventListener("pageshow", () => lock(false));
