// Sending a form once, however often its button is pressed, and keeping what was typed.

import { clearError, showError, words } from "../messages.js";
import { askForPassphrase } from "../passphrase.js";
import { isSettled, newToken, request, sentenceOf } from "../request.js";
import { afterDoubleTap } from "../steady.js";
import { showWorking } from "../working.js";

export const SLOW_SECONDS = 330;
let unanswered = null;

export const isBusy = (form) => form.getAttribute("aria-busy") === "true";
export const setBusy = (form, busy) => form.setAttribute("aria-busy", busy);

export function fieldsOf(form, button) {
  const fields = new FormData(form);
  if (button?.name) fields.append(button.name, button.value);
  return fields;
}

/** Shows an error or follows a redirect. The form stays busy after "saved", to be replaced. */
export async function sendForm(form, button) {
  const { token } = form.elements;
  const fields = fieldsOf(form, button);
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  const isSlow = form.hasAttribute("data-slow");
  const stopShowingWork = isSlow ? showWorking() : () => {};
  beginSending(form);
  const answer = await request(button?.getAttribute("formaction") ?? form.action, { body, token: token.value, seconds: isSlow ? SLOW_SECONDS : undefined });
  stopShowingWork();
  return endSending(form, button, answer);
}

export function beginSending(form) {
  setBusy(form, true);
  clearError();
}

export async function endSending(form, button, answer) {
  // Until the server has answered, another press is the same write.
  if (isSettled(answer)) form.elements.token.value = newToken();
  if (answer.kind === "redirect") {
    form.dispatchEvent(new Event("redirected"));
    await afterDoubleTap();
    location.assign(answer.headers.get("HX-Redirect"));
  } else if (answer.kind !== "saved") setBusy(form, false);
  unanswered = answer.kind === "none" ? form : null;
  if (unanswered) showError(words("unanswered"), button);
  else if (answer.kind === "failed" || answer.kind === "refused") showError(sentenceOf(answer), button);
  else if (answer.kind === "passphrase") askForPassphrase(answer, () => form.requestSubmit(button));
  return answer;
}

// If an Undo did arrive, a poll puts the next in its place, and that must not be pressed "again".
document.addEventListener("htmx:afterSwap", () => {
  if (!unanswered || unanswered.isConnected) return;
  unanswered = null;
  clearError();
});

// Back may bring this very page out of the browser's cache, as it was left.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) for (const form of document.forms) setBusy(form, false);
});
