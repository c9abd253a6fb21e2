// The maker. HTMX redraws the preview; this adds what only the browser knows.

import "./options.js";

const form = document.getElementById("maker");
form.elements.time_zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;

const offline = document.getElementById("offline");
for (const failure of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(failure, () => { offline.hidden = false; });
}
document.addEventListener("htmx:afterSwap", () => { offline.hidden = true; });

const example = document.getElementById("example");
example.addEventListener("htmx:confirm", (event) => {
  if (form.elements.names.value.trim() && !confirm(example.dataset.replaces)) event.preventDefault();
});

// Switching the language reloads the page, which must not lose what was typed.
const DRAFT = "daejin-draft";
document.getElementById("language").addEventListener("submit", () => {
  const typed = [...new FormData(form)].filter(([, value]) => typeof value === "string");
  sessionStorage.setItem(DRAFT, JSON.stringify(typed));
});

function restoreDraft() {
  const draft = new URLSearchParams(JSON.parse(sessionStorage.getItem(DRAFT) ?? "[]"));
  sessionStorage.removeItem(DRAFT);
  if (!draft.has("names")) return;
  for (const field of form.querySelectorAll("input:not([type=hidden], [type=file]), select, textarea")) {
    if (["radio", "checkbox"].includes(field.type)) field.checked = draft.getAll(field.name).includes(field.value);
    else if (draft.has(field.name)) field.value = draft.get(field.name);
  }
}

// The Back button refills the fields too, and the preview must match them.
window.addEventListener("pageshow", () => {
  restoreDraft();
  form.dispatchEvent(new Event("change", { bubbles: true }));
  const names = form.elements.names;
  if (names.value !== names.defaultValue) form.dispatchEvent(new Event("input"));
});
