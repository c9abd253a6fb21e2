// Moving a match on the grid: taking it up, showing what is in its way, and putting it down.

import { newToken, request } from "../request.js";
import { watchDrags } from "./dragging.js";

const bar = document.getElementById("moving");
const status = bar.querySelector("[role=status]");
const HELD = "daejin:moving"; // in this tab, so that a match can be carried to another day
let held = JSON.parse(sessionStorage.getItem(HELD)); // its address and its name
let obstacles = {};
let pointedAt = null; // the name of a cell

const cells = () => document.querySelectorAll("[data-cell]");

function take(card) {
  const sides = [...card.querySelectorAll("span")].map((side) => side.textContent).join(" – ");
  const name = card.dataset.name ?? `${card.querySelector("strong").textContent} ${sides}`;
  hold({ address: card.dataset.booking, name });
  return name;
}

function hold(match) {
  held = match;
  obstacles = {};
  sessionStorage.setItem(HELD, JSON.stringify(held));
  pointedAt = null;
  paint();
  askForObstacles();
}

async function askForObstacles() {
  const asked = held;
  const day = document.getElementById("grid")?.dataset.day;
  if (!asked || !day) return;
  const answer = await request(`${asked.address}obstacles/${day}/`);
  if (held !== asked) return;
  if (answer.kind === "page") obstacles = JSON.parse(answer.html);
  else if (answer.kind === "refused") held = null;
  paint();
}

function paint() {
  bar.hidden = !held;
  if (held) {
    bar.querySelector("strong").textContent = held.name;
    bar.querySelector("a").href = `${held.address}time/`;
  }
  for (const card of document.querySelectorAll("[data-booking]")) {
    card.classList.toggle("is-held", card.dataset.booking === held?.address);
  }
  for (const cell of cells()) {
    const obstacle = held && obstacles[cell.dataset.cell];
    cell.classList.toggle("is-target", Boolean(held));
    cell.classList.toggle("is-barred", Boolean(obstacle?.final));
    cell.classList.toggle("is-taken", Boolean(obstacle && !obstacle.final));
    if (held && !cell.querySelector("a")) cell.tabIndex = 0;
    else cell.removeAttribute("tabindex");
  }
  pointAt(document.querySelector(`[data-cell="${pointedAt}"]`));
}

function pointAt(cell) {
  pointedAt = cell && !cell.querySelector(".is-held") ? cell.dataset.cell : null;
  status.textContent = pointedAt ? describe(cell) : bar.dataset.choose;
}

/** What putting the match down there would do. */
function describe(cell) {
  const [court, at] = cell.dataset.cell.split(" ");
  const place = `${at.slice(-5)} · ${cell.closest("table").rows[0].cells[court].textContent}`;
  const obstacle = obstacles[cell.dataset.cell];
  if (!obstacle) return `${place}: ${bar.dataset.free}`;
  return `${place}: ${obstacle.reason} ${obstacle.final ? "" : bar.dataset.othersMove}`.trim();
}

function drop(cell) {
  if (cell.querySelector(".is-held")) return hold(null);
  pointAt(cell);
  if (obstacles[cell.dataset.cell]?.final) return;
  document.getElementById("sent-move")?.remove();
  const form = document.getElementById("move-form").content.firstElementChild.cloneNode(true);
  form.id = "sent-move";
  form.action = `${held.address}pin`;
  form.setAttribute("hx-post", form.getAttribute("action"));
  [form.elements.court.value, form.elements.at.value] = cell.dataset.cell.split(" ");
  form.elements.token.value = newToken();
  bar.after(form);
  htmx.process(form);
  hold(null);
  form.requestSubmit();
}

document.addEventListener("click", (event) => {
  const card = event.target.closest("[data-booking]");
  const cell = event.target.closest("[data-cell]");
  if (card) event.preventDefault();
  if (held && cell) drop(cell);
  else if (card) take(card);
  else if (event.target.closest("#moving :is(a, button)")) setTimeout(hold, 0, null);
  else if (held && event.target.closest("a:not(.day-steps a)")) hold(null);
});

document.addEventListener("keydown", (event) => {
  if (held && event.key === "Escape") hold(null);
  if (held && ["Enter", " "].includes(event.key) && event.target.matches("[data-cell]")) {
    event.preventDefault();
    drop(event.target);
  }
});

for (const name of ["pointerover", "focusin"]) {
  document.addEventListener(name, ({ target }) => {
    const cell = held && target.closest("[data-cell]");
    if (cell) pointAt(cell);
  });
}

document.addEventListener("htmx:afterSwap", () => {
  paint();
  askForObstacles();
});

watchDrags({ take, pointAt, describe, drop });
hold(held);
