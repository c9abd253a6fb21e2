// A form with a token and hx-post: htmx sends it, and swaps the answer only if that is a page.

import { SECONDS, answerIn } from "../request.js";
import { holdPressed } from "../steady.js";
import { showWorking } from "../working.js";
import { showOutcome } from "./outcome.js";
import { SLOW_SECONDS, beginSending, endSending, isBusy } from "./sending.js";

export const isForTheOutbox = (form) => form.id === "taps" || Boolean(form.dataset.match);
const isSentByHtmx = (element) => element.matches("form[hx-post]") && Boolean(element.elements.token);

function onWrites(name, listener) {
  document.addEventListener(name, (event) => {
    const form = event.detail.requestConfig?.elt ?? event.detail.elt;
    if (isSentByHtmx(form)) listener(event, form);
  });
}

onWrites("htmx:confirm", (event, form) => {
  if (isForTheOutbox(form) || isBusy(form)) event.preventDefault();
});

onWrites("htmx:configRequest", ({ detail }, form) => {
  detail.headers["Idempotency-Key"] = form.elements.token.value;
  detail.timeout = (form.hasAttribute("data-slow") ? SLOW_SECONDS : SECONDS) * 1000;
  // htmx knows a button only by a click or focus inside the form.
  const button = detail.triggeringEvent?.submitter;
  if (button?.name) detail.formData.set(button.name, button.value);
  if (button?.hasAttribute("formaction")) detail.path = button.getAttribute("formaction");
});

onWrites("htmx:beforeRequest", (event, form) => {
  const { xhr, requestConfig } = event.detail;
  const button = requestConfig.triggeringEvent?.submitter;
  if (button && form.hasAttribute("data-stays")) holdPressed(button);
  const stopShowingWork = form.hasAttribute("data-slow") ? showWorking() : () => {};
  beginSending(form);
  // On the request itself, because the form may have left the page by then.
  xhr.addEventListener("loadend", async () => {
    stopShowingWork();
    showOutcome(form, await endSending(form, button, answerIn(xhr)));
  });
});

onWrites("htmx:beforeOnLoad", (event, form) => {
  if (answerIn(event.detail.xhr).kind !== "page" || !form.hasAttribute("hx-target")) event.preventDefault();
});
