// The page for a sign-up sheet: what it would make follows each choice.

import { discardDraft } from "../maker/draft.js";
import { clearError, showError, words } from "../messages.js";
import { request, sentenceOf } from "../request.js";
import { steadily } from "../steady.js";
import { forgetFields, keepFields, keptFields } from "./kept_sheet.js";

const form = document.getElementById("sheet");
let changes = 0;

async function update() {
  const sentAt = changes;
  const answer = await request(form.dataset.review, { body: new URLSearchParams(new FormData(form)) });
  // A stale answer would take back what has been chosen or typed since.
  if (sentAt !== changes) return;
  if (answer.kind !== "page") {
    showError(answer.kind === "none" ? words("unreachable") : sentenceOf(answer));
    return;
  }
  const wasOpen = document.getElementById("twice")?.open;
  const wasChecking = document.getElementById("how-read").open;
  clearError();
  steadily(() => {
    htmx.swap("#outcome", answer.html, { swapStyle: "innerHTML" });
    document.getElementById("twice")?.toggleAttribute("open", Boolean(wasOpen));
    document.getElementById("how-read").open ||= wasChecking;
  });
}

form.addEventListener("input", () => {
  changes += 1;
  keepFields(form);
});

// A text's change comes as it is left, and the answer would close the list that was opened next.
form.addEventListener("change", ({ target }) => {
  if (target.matches("select, [type=radio], [type=checkbox], [name=corrections]")) update();
});

form.addEventListener("htmx:confirm", (event) => {
  if (!event.detail.triggeringEvent?.submitter?.hasAttribute("data-updates")) return;
  event.preventDefault();
  event.stopPropagation();
  update();
});

// The list is in the event now, so the maker starts afresh.
form.addEventListener("redirected", () => {
  discardDraft();
  forgetFields();
});

// With the token that it had, Create is the same write even after a reload.
const kept = new URLSearchParams(keptFields() ?? []);
if (kept.get("names") === new FormData(form).get("names")) form.elements.token.value = kept.get("token");
keepFields(form);
history.replaceState(null, "", form.dataset.review);
