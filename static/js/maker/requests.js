// Sending the form, one request at a time, and showing each answer unless it is already stale.

import { markCreated } from "./draft.js";
import { clearError, placeError } from "./errors.js";
import { form } from "./form.js";

const TYPING_PAUSE = 150;
const RETRY_AFTER = 3000;
const GIVE_UP_AFTER = 30000;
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
    const isAnswered = await send(queue[0]);
    offline.hidden = isAnswered;
    if (isAnswered) queue.shift();
    else giveUp();
  }
  isSending = false;
}

/** Only the preview is tried again by itself, so say what else did not happen. */
function giveUp() {
  const lost = queue.splice(0).find(({ action }) => action in LOCKING);
  if (lost) {
    lock(false);
    unanswered.textContent = unanswered.dataset[lost.action];
    unanswered.hidden = false;
    document.querySelector(LOCKING[lost.action]).before(unanswered);
    unanswered.scrollIntoView({ block: "center" });
  }
  refreshSoon(RETRY_AFTER);
}

async function post({ action, file }) {
  const body = new FormData(form);
  body.set("do", action);
  if (file) body.set("file", file);
  const stop = new AbortController();
  const limit = setTimeout(() => stop.abort(), GIVE_UP_AFTER);
  try {
    const headers = { "HX-Request": "true" };
    const response = await fetch(form.action, { method: "POST", body, headers, signal: stop.signal });
    return { headers: response.headers, html: await response.text() };
  } catch {
    return { headers: new Headers() };
  } finally {
    clearTimeout(limit);
  }
}

/** Whether Daejin answered. What a proxy says in its place is never shown. */
async function send(request) {
  const sentAt = changes;
  const { headers, html } = await post(request);
  if (headers.has("HX-Redirect")) {
    markCreated();
    location.assign(headers.get("HX-Redirect"));
    return true;
  }
  const isRefused = headers.get("HX-Trigger") === "refused";
  if (!headers.has("Daejin-Draft") && !isRefused) return false;
  // A stale preview would take back a column that has just been chosen.
  if (request.action === "preview" && sentAt !== changes) return true;
  if (request.action in LOCKING) lock(false);
  show(html, isRefused ? "#verdict" : "#preview");
  placeError({ scroll: request.action !== "preview" });
  if (request.action !== "preview") form.dispatchEvent(new Event("replaced"));
  return true;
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
