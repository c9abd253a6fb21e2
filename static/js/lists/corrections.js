// A form's log of taps on its list, which the server reads in web/lists/correction_log.py.

export const tapsOf = (form) => form.elements.corrections.value.split(" ").filter(Boolean);

function write(form, taps) {
  const field = form.elements.corrections;
  field.value = taps.join(" ");
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** `tap` is a query string, or the fields to make one from. */
export function correct(form, tap) {
  const text = new URLSearchParams(tap).toString();
  // A repeated tap adds nothing, but asks the server again.
  write(form, tapsOf(form).at(-1) === text ? tapsOf(form) : [...tapsOf(form), text]);
}

export function undoCorrection(form) {
  write(form, tapsOf(form).slice(0, -1));
}
