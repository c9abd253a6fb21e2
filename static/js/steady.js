// No control slides under a finger. One that has just taken another's place waits a moment.

export const DOUBLE_TAP = 500; // milliseconds
let lastTap = -Infinity;

// A name's value holds its match's version, which changes while the button means the same.
const meaningOf = (control) =>
  control.hasAttribute("aria-pressed") ? control.id : [control.id, control.href, control.value, control.textContent.trim()].join();

const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;

export function controlsInView() {
  const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button, a[data-dialog], a.button");
  return [...controls]
    .map((control) => ({ control, box: control.getBoundingClientRect() }))
    .filter(({ box }) => overlap(box, view))
    .map((seen) => ({ ...seen, meaning: meaningOf(seen.control), until: seen.control.waitsUntil ?? 0 }));
}

/** `before` is what `controlsInView` gave before the page was changed. */
export function holdWhatSlid(before) {
  for (const { control, box, meaning } of controlsInView()) {
    const wereHere = before.filter((old) => overlap(old.box, box));
    const same = wereHere.find((old) => old.meaning === meaning);
    const hasStayed = same && Math.abs(same.box.top - box.top) < box.height / 4;
    if (hasStayed) hold(control, same.until);
    else if (wereHere.some((old) => old !== same)) hold(control, performance.now() + DOUBLE_TAP);
  }
}

function hold(control, until) {
  if (until <= performance.now()) return;
  control.waitsUntil = until;
  control.setAttribute("aria-disabled", "true");
  setTimeout(() => {
    if (control.waitsUntil === until) control.removeAttribute("aria-disabled");
  }, until - performance.now());
}

/** A quick answer leaves its button where it was, with a new token, before a second tap lands. */
export const holdPressed = (button) => hold(button, performance.now() + DOUBLE_TAP);

export function steadily(change) {
  const before = controlsInView();
  change();
  holdWhatSlid(before);
}

/** The next page cannot know what was under the finger, so a second tap must be over first. */
export const afterDoubleTap = () => new Promise((resolve) => setTimeout(resolve, lastTap + DOUBLE_TAP - performance.now()));

function watchClick(event) {
  const held = event.target.closest('[aria-disabled="true"]');
  // Enter in a field presses the form's button too, and that is no slip.
  const isFromAField = event.detail === 0 && document.activeElement !== held;
  if (held && !isFromAField) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else lastTap = performance.now();
}

document.addEventListener("click", watchClick, { capture: true });
