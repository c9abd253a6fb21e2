// Asking for the host's passphrase, over the page, so that nothing on it is lost.

import { words } from "./messages.js";
import { parse, request, sentenceOf } from "./request.js";

/** `answer` holds the dialog. `again` repeats what was turned away, once the passphrase is right. */
export function askForPassphrase(answer, again) {
  if (document.querySelector("dialog.passphrase")) return;
  const dialog = parse(answer.html).querySelector("dialog");
  const form = dialog.querySelector("form");
  const error = dialog.querySelector(".error");
  let isSending = false;

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    error.hidden = true;
    const verdict = await request(form.action, { body: new URLSearchParams(new FormData(form)) });
    isSending = false;
    // Whoever has closed it meanwhile no longer wants anything created.
    if (!dialog.open) return;
    if (verdict.kind === "saved") {
      dialog.close();
      again();
      return;
    }
    error.textContent = verdict.kind === "none" ? words("unreachable") : sentenceOf(verdict);
    error.hidden = false;
    form.elements.passphrase.focus();
  });
  dialog.querySelector("header button").addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
