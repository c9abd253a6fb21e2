// Narrowing the list of people while a name is typed. It stays narrowed through every refresh.

import { searchable } from "../searchable.js";

const form = document.getElementById("people-filter");

function narrow() {
  const wanted = searchable(form.elements.name.value);
  const onlyAway = form.elements.only_away?.checked;
  const rows = [...document.querySelectorAll("#people > li")];
  for (const row of rows) row.hidden = !row.dataset.search.includes(wanted) || (onlyAway && row.matches(".here"));
  document.getElementById("nobody").hidden = !wanted || rows.some((row) => !row.hidden);
  document.getElementById("doubts")?.toggleAttribute("hidden", wanted !== "");
}

if (form) {
  form.addEventListener("input", narrow);
  form.addEventListener("submit", (event) => event.preventDefault());
  // Before live.js looks at what has slid under a finger.
  document.addEventListener("htmx:afterSwap", narrow, { capture: true });
  // The next person in the queue is typed over the last.
  form.elements.name.addEventListener("focus", ({ target }) => target.select());
  narrow();
}
