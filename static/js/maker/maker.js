// The maker: what each button and field sets off.

import "../options.js";
import { correct, forgetCorrectionsOfAnotherList, noteTheList, undoCorrection } from "./corrections.js";
import { discardDraft, restoreDraft, saveDraft } from "./draft.js";
import { form } from "./form.js";
import "./import.js";
import { press, refreshSoon } from "./requests.js";
import "./rows.js";

const upload = form.elements.file;
const clear = document.getElementById("clear");
const undo = document.getElementById("undo-correction");
const costs = document.getElementById("costs");
const hasList = () => form.elements.names.value.trim() !== "";

function showTools() {
  clear.hidden = !hasList();
  undo.hidden = !form.elements.corrections.value;
}

function editTitle(title) {
  form.elements.title.value = title;
  form.elements.title.dispatchEvent(new Event("input", { bubbles: true }));
  form.elements.title.focus();
}

// On the document, because the preview holds a field of the form too.
document.addEventListener("input", ({ target }) => {
  if (target.form !== form || target === upload) return;
  if (target.name === "names") forgetCorrectionsOfAnotherList();
  saveDraft();
  showTools();
  refreshSoon();
});

// An upload, the example or a new draw code has changed the fields.
form.addEventListener("replaced", () => {
  noteTheList();
  saveDraft();
  showTools();
});

form.addEventListener("submit", (event) => {
  const { name, value, formTarget } = event.submitter ?? { name: "do", value: "preview" };
  if (formTarget) return; // Print opens a tab of its own
  event.preventDefault();
  if (name === "correct") {
    correct(value);
    event.submitter.closest("li").classList.add("waiting");
  } else if (name === "found_title") editTitle(value);
  else if (name === "view") form.querySelector(`#views [value="${value}"]`).click();
  else press(value);
});

// The second click of a double tap would land on whatever the first has put in its place.
form.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.matches("#guesses button, #rows [name]")) event.preventDefault();
});

upload.addEventListener("change", () => {
  const [file] = upload.files;
  if (file && (!hasList() || confirm(upload.dataset.question))) press("upload", file);
  upload.value = "";
});

costs.addEventListener("toggle", () => {
  form.elements.compare.value = costs.open ? "on" : "";
  if (costs.open) refreshSoon();
});

undo.addEventListener("click", undoCorrection);

clear.addEventListener("click", () => {
  if (!confirm(clear.dataset.question)) return;
  discardDraft();
  location.replace(form.action);
});

form.elements.time_zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
form.elements.compare.value = "";
// Whoever has begun typing before this script arrived keeps what they typed.
if (!hasList()) restoreDraft();
noteTheList();
form.dispatchEvent(new Event("change", { bubbles: true }));
showTools();
if (hasList()) press("preview");
