// Correcting a list by pointing at it, wherever lists/checking.html is shown.

import { correct, undoCorrection } from "./corrections.js";
import { showNextMark } from "./doubts.js";

const FEWEST_ALIKE = 2;

// What is pointed at and how far the table is scrolled outlast the server's next answer.
let pointed = null;
let scrolledTo = null;

const linesIn = (view) => [...view.querySelectorAll("tr[data-keys]")];
const keysOf = (rows) => rows.map((row) => row.dataset.keys).join(" ");

/** The lines that a button of lists/choices.html would correct. */
function linesFor(button, row, cell) {
  const lines = linesIn(row.closest(".checking"));
  const peers = lines.filter((line) => line.classList[0] === row.classList[0]);
  const alike = {
    like: () => peers.filter((line) => line.dataset.like === row.dataset.like),
    value: () => peers.filter((line) => cell?.textContent && line.cells[cell.cellIndex]?.textContent === cell.textContent),
    below: () => peers.slice(peers.indexOf(row)),
  }[button.dataset.with]?.();
  if (!alike) return [row];
  const wouldLeaveNobody = row.matches(".in") && alike.length === peers.length;
  return alike.length < FEWEST_ALIKE || wouldLeaveNobody ? [] : alike;
}

function offerUses(choices, row, cell) {
  for (const button of choices.querySelectorAll("[data-do]")) {
    const rows = button.dataset.for.split(" ").includes(row.classList[0]) ? linesFor(button, row, cell) : [];
    button.hidden = rows.length === 0;
    button.dataset.tap = new URLSearchParams({ do: button.dataset.do, line: keysOf(rows) });
    button.textContent = button.textContent.trim().replace("{value}", () => cell?.textContent);
    if (button.dataset.with) button.append(` (${rows.length})`);
  }
}

function offerRoles(choices, piece) {
  const shown = piece?.dataset.kind === "heading" ? "heading" : piece && "piece";
  for (const group of choices.querySelectorAll(".roles")) group.hidden = group.dataset.of !== shown;
  for (const button of choices.querySelectorAll("[data-role]")) {
    button.setAttribute("aria-pressed", button.dataset.role === piece?.dataset.role);
    button.dataset.tap = new URLSearchParams({ do: "piece", kind: piece?.dataset.kind, role: button.dataset.role });
  }
}

function fold() {
  document.querySelector(".checking .unfolded")?.remove();
  for (const each of document.querySelectorAll(".checking .pointed")) each.classList.remove("pointed");
  pointed = null;
}

function unfold(place) {
  fold();
  const row = document.getElementById(place.line)?.closest("tr");
  if (!row) return null;
  const piece = row.querySelectorAll(".piece")[place.piece];
  const choices = row.closest(".checking").querySelector("template").content.firstElementChild.cloneNode(true);
  offerRoles(choices, piece);
  offerUses(choices, row, piece ? null : row.cells[place.cell]);
  const under = row.parentElement.insertRow(row.sectionRowIndex + 1);
  under.className = "unfolded";
  const across = under.insertCell();
  across.colSpan = [...row.cells].reduce((count, cell) => count + cell.colSpan, 0);
  across.append(choices);
  (piece ?? row).classList.add("pointed");
  pointed = place;
  return choices;
}

function point(row, target) {
  const place = {
    line: row.querySelector("th button").id,
    piece: [...row.querySelectorAll(".piece")].indexOf(target.closest(".piece")),
    cell: target.closest("td")?.cellIndex,
  };
  if (JSON.stringify(place) === JSON.stringify(pointed)) fold();
  else unfold(place)?.scrollIntoView({ block: "nearest" });
}

function choose(control, tap) {
  const { form } = control;
  const line = pointed && document.getElementById(pointed.line);
  control.closest(".checking").classList.add("waiting");
  fold();
  // The button that was pressed will be gone.
  const next = control.id === "this-is-right" ? control.closest("details")?.querySelector("summary") : line;
  next?.focus({ preventScroll: true });
  correct(form, tap);
}

document.addEventListener("click", (event) => {
  const { target } = event;
  const button = target.closest(".checking button[data-tap], .checking button[name=correct]");
  const undo = target.closest("[data-undo]");
  const row = target.closest(".checking :not(.unread) > table tr[data-keys]");
  if (button) event.preventDefault();
  // The second click of a double tap would land on whatever the first has put in its place.
  if (event.detail > 1 && !undo) return;
  if (button) choose(button, button.dataset.tap ?? button.value);
  else if (undo) undoCorrection(undo.form);
  else if (row) point(row, target);
});

// Before the page's own listeners send the form, which must hold this choice in its log alone.
document.addEventListener("input", ({ target }) => {
  if (!target.matches(".checking select")) return;
  target.name = "";
  choose(target, target.selectedOptions[0].dataset.tap ?? target.value);
}, { capture: true });

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !pointed) return;
  event.preventDefault();
  document.getElementById(pointed.line)?.focus();
  fold();
});

document.addEventListener("scroll", ({ target }) => {
  if (target.matches?.(".checking .painted")) scrolledTo = { top: target.scrollTop, left: target.scrollLeft };
}, { capture: true });

/** For a list that is another one altogether. */
export function startAtTheTop() {
  pointed = null;
  scrolledTo = null;
}

document.addEventListener("htmx:afterSwap", () => {
  const table = document.querySelector(".checking .painted:not([data-placed])");
  if (!table) return;
  table.dataset.placed = "";
  if (pointed) unfold(pointed);
  if (scrolledTo) table.scrollTo(scrolledTo);
  else showNextMark(table.closest(".checking"), { fromTheStart: true });
});
