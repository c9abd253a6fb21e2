// Every form that carries a token is sent from here: results by the outbox, and the rest at once.

import { isInDialog, openDialog, showQuestion } from "../dialog.js";
import { refresh } from "../live.js";
import { reloadSaying, showError } from "../messages.js";
import { sentenceOf } from "../request.js";
import { holdPressed } from "../steady.js";
import { addResult, addTap } from "./outbox.js";
import { showSaved } from "./saved.js";
import { isBusy, sendForm } from "./sending.js";

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.elements.token) return;
  event.preventDefault();
  if (form.id === "taps") addTap(form, submitter);
  else if (isBusy(form)) return;
  else if (form.dataset.match) addResult(form, submitter);
  else send(form, submitter);
});

async function send(form, button) {
  if (button && form.hasAttribute("data-stays")) holdPressed(button);
  const answer = await sendForm(form, button);
  if (answer.kind === "saved") showSaved(answer, { form });
  else if (answer.kind === "question") showQuestion(answer.html);
  else if (answer.kind === "refused") {
    refresh();
    if (form.hasAttribute("data-renew")) renew(form, sentenceOf(answer));
  }
}

/** A form that offers choices is out of date once it is refused, and would only be refused again. */
async function renew(form, error) {
  if (!isInDialog(form)) {
    reloadSaying({ error });
    return;
  }
  await openDialog();
  showError(error);
}
