// The log of taps on the list, which the server reads in views/correction_log.py.

import { form } from "./form.js";

const taps = () => form.elements.corrections.value.split(" ").filter(Boolean);

function write(log) {
  const field = form.elements.corrections;
  field.value = log.join(" ");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** `tap` is a query string, or the fields to make one from. */
export function correct(tap) {
  const text = new URLSearchParams(tap).toString();
  if (taps().at(-1) !== text) write([...taps(), text]);
}

export function undoCorrection() {
  write(taps().slice(0, -1));
}

export function forgetCorrections() {
  form.elements.corrections.value = "";
}
