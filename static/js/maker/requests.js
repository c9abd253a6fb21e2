// Sending the form, one request at a time, and showing each answer unless it is already stale.

import { markCreated } from "./draft.js";
import { clearError, placeError } from "./errors.js";
import { form } from "./form.js";

const TYPING_PAUSE = 150;
const RETRY_AFTER = 3000;
const GIVE_UP_AFTER = 30000;

const offline = document.getElementById("offline");
const create = document.getElementById("create");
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
  if (create.disabled) return;
  if (action === "create") create.disabled = true;
  if (action !== "preview" || queue.length === 0) queue.push({ action, file });
  sendAll();
}

async function sendAll() {
  if (isSending) return;
  isSending = true;
  while (queue.length) {
    const request = queue.shift();
    const isAnswered = await send(request);
    offline.hidden = isAnswered;
    if (!isAnswered) {
      queue.length = 0;
      create.disabled = false;
      refreshSoon(RETRY_AFTER);
    }
  }
  isSending = false;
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
  clearError();
  htmx.swap(isRefused ? "#verdict" : "#preview", html, { swapStyle: "innerHTML" });
  placeError({ scroll: request.action === "create" });
  if (request.action === "create") create.disabled = false;
  form.dispatchEvent(new Event("answered"));
  return true;
}

// Back may bring this very page out of the browser's cache, as it was left.
window.addEventListener("pageshow", () => { create.disabled = false; });
