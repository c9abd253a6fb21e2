// Counting a round's clock down, by the server's time, since a hall's screen may be set wrong.

const LAST_MINUTES = 5 * 60;
const TOLERANCE = 2000; // the Date header has whole seconds, and takes a moment to arrive
let serverAhead = 0;

function show() {
  for (const clock of document.querySelectorAll("[data-ends-at]")) {
    const left = Math.ceil((Date.parse(clock.dataset.endsAt) - Date.now() - serverAhead) / 1000);
    const seconds = String(left % 60).padStart(2, "0");
    const text = left > 0 ? `${Math.floor(left / 60)}:${seconds}` : clock.dataset.over;
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("ending", left <= LAST_MINUTES);
  }
}

document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  const ahead = Date.parse(xhr.getResponseHeader("Date")) + 500 - Date.now();
  if (Math.abs(ahead - serverAhead) > TOLERANCE) serverAhead = ahead;
});

document.addEventListener("htmx:afterSwap", show);
setInterval(show, 250);
show();
