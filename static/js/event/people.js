// Narrowing the list of people while a name is typed. It stays narrowed through every refresh.

const form = document.getElementById("people-filter");

// As the server's `searchable`: without case, spaces or accents, and with Hangul in its letters.
const PLAIN = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", æ: "ae", œ: "oe", þ: "th", ß: "ss" };
const searchable = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/[\s\u0300-\u036f]/g, "").replace(/./g, (letter) => PLAIN[letter] ?? letter);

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
