// The list as rows: editing one, and moving it by dragging, by the arrow keys or by its seed.

import { correct } from "../lists/corrections.js";
import { form } from "./form.js";
import { holdAnswers, refresh } from "./requests.js";

const EDGE = 40; // pixels from the top or bottom, within which a drag scrolls the rows

const box = document.getElementById("rows");
const dialog = document.getElementById("row-dialog");
const editor = dialog.querySelector("form");
const entered = () => [...box.querySelectorAll(".entered")];

// New rows open where the old were scrolled to, or the next tap would land on another.
let scrolledTo = 0;
form.addEventListener("htmx:beforeSwap", () => {
  scrolledTo = box.querySelector("ol")?.scrollTop ?? 0;
});
form.addEventListener("shown", () => box.querySelector("ol")?.scrollTo({ top: scrolledTo }));

/** The neighbours move rather than the row, because a moved element loses focus and the drag. */
function place(row, index) {
  const rows = entered();
  const target = rows[index];
  if (!target || target === row) return;
  const isDown = index > rows.indexOf(row);
  while (isDown && row.previousElementSibling !== target) row.before(row.nextElementSibling);
  while (!isDown && row.nextElementSibling !== target) row.after(row.previousElementSibling);
}

function recordPlace(row) {
  const rows = entered();
  const above = rows[rows.indexOf(row) - 1];
  const beside = above ? { after: above.dataset.key } : { before: rows[1].dataset.key };
  correct(form, { do: "move", line: row.dataset.key, ...beside });
}

function move(row, index) {
  const from = entered().indexOf(row);
  place(row, Math.max(0, Math.min(index, entered().length - 1)));
  if (entered().indexOf(row) !== from) recordPlace(row);
}

box.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || !event.target.matches(".grip")) return;
  event.preventDefault();
  const row = event.target.closest("li");
  move(row, entered().indexOf(row) + step);
  row.scrollIntoView({ block: "nearest" });
});

box.addEventListener("pointerdown", (down) => {
  const grip = down.target.closest(".grip");
  if (!grip || down.button !== 0) return;
  const row = grip.closest("li");
  const list = row.parentElement;
  const from = entered().indexOf(row);
  let y = down.clientY;

  function follow() {
    const { top, bottom, left } = list.getBoundingClientRect();
    if (y < top + EDGE && y < down.clientY) list.scrollBy(0, -16);
    if (y > bottom - EDGE && y > down.clientY) list.scrollBy(0, 16);
    const under = document.elementFromPoint(left + 10, Math.max(top + 2, Math.min(y, bottom - 2)));
    place(row, entered().indexOf(under?.closest(".entered")));
  }

  holdAnswers();
  row.classList.add("dragged");
  grip.setPointerCapture(down.pointerId);
  const scrolling = setInterval(follow, 50);
  grip.onpointermove = (event) => {
    y = event.clientY;
    follow();
  };
  grip.onlostpointercapture = () => {
    clearInterval(scrolling);
    grip.onpointermove = null;
    row.classList.remove("dragged");
    if (entered().indexOf(row) === from) refresh();
    else recordPlace(row);
  };
});

const rowOf = (key) => entered().find((row) => row.dataset.key === key);
const seeded = () => entered().filter((row) => !row.matches(".bye"));
let edited = null;

function details(row) {
  const text = (selector) => row.querySelector(selector).textContent;
  return { name: text("b"), club: row.dataset.club, rating: text("em"), label: text("i") };
}

box.addEventListener("click", ({ target }) => {
  const row = target.closest("button.words")?.closest("li");
  if (!row) return;
  edited = { key: row.dataset.key, details: details(row), seed: entered().indexOf(row) + 1 };
  if (seeded().includes(row)) edited.seed = seeded().indexOf(row) + 1;
  for (const [name, value] of Object.entries(edited.details)) editor.elements[name].value = value;
  editor.elements.seed.value = edited.seed;
  dialog.showModal();
});

editor.addEventListener("submit", () => {
  const typed = Object.fromEntries(Object.keys(edited.details).map((name) => [name, editor.elements[name].value]));
  const row = rowOf(edited.key);
  const changed = Object.entries(typed).filter(([name, value]) => value !== edited.details[name]);
  if (changed.length) {
    correct(form, [["do", "edit"], ["line", edited.key], ...changed]);
    if (row) show(row, typed);
  }
  const seed = editor.elements.seed.valueAsNumber;
  if (row && seed !== edited.seed) move(row, entered().indexOf(seeded()[seed - 1] ?? seeded().at(-1)));
});

/** At once, so that a second edit starts from the first even while the server is out of reach. */
function show(row, { name, club, rating, label }) {
  row.dataset.club = club;
  for (const [selector, text] of Object.entries({ b: name, small: club, em: rating, i: label })) {
    row.querySelector(selector).textContent = text;
  }
}

dialog.querySelector("[data-close]").addEventListener("click", () => dialog.close());
