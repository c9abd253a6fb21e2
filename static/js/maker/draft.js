// The draft, kept in the browser. Each tab has its own, and a new tab takes up the latest.

import { newToken } from "../request.js";
import * as storage from "../storage.js";
import { forgetCorrections } from "./corrections.js";
import { form } from "./form.js";

const KEY = "daejin-draft";
const NOT_KEPT = ["csrfmiddlewaretoken", "time_zone", "file", "whole_draw", "correct"];
// The server draws these for each list. Until it has, hidden fields stand in for them.
const DRAWN_FOR_THE_LIST = ["by_rating", "division", "sheet"];

const load = (name) => storage.load(name, KEY);
const store = (name, draft) => storage.store(name, KEY, draft);
const remove = (name) => storage.remove(name, KEY);
const namesIn = (name) => new URLSearchParams(load(name)?.fields).get("names");
const typed = () => [...new FormData(form)].filter(([name]) => !NOT_KEPT.includes(name));

export function saveDraft() {
  const draft = { fields: typed(), savedAt: Date.now() };
  store("sessionStorage", draft);
  store("localStorage", draft);
}

/** Back still finds the list, but the next tournament starts afresh, unless divisions remain. */
export function markCreated() {
  // Until now the draft has held one token, so that Create was the same write even after a reload.
  form.elements.token.value = newToken();
  if (form.elements.division) {
    saveDraft();
    return;
  }
  discardDraft();
  store("sessionStorage", { fields: typed(), isCreated: true });
}

export function discardDraft() {
  // The latest draft may be another tab's.
  if (namesIn("localStorage") === namesIn("sessionStorage")) remove("localStorage");
  remove("sessionStorage");
  forgetCorrections();
}

export function restoreDraft() {
  const draft = load("sessionStorage") ?? load("localStorage");
  if (!draft?.fields) return;
  const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
  if (draft.isCreated && !cameBack) return;
  const values = new URLSearchParams(draft.fields);
  const filled = new Map();
  for (const field of form.querySelectorAll("input[name], select[name], textarea[name]")) {
    if (NOT_KEPT.includes(field.name)) continue;
    const own = values.getAll(field.name);
    const index = filled.get(field.name) ?? 0;
    filled.set(field.name, index + 1);
    if (field.type === "radio" || field.type === "checkbox") field.checked = own.includes(field.value);
    else if (index < own.length) field.value = own[index];
  }
  form.elements.draw_code.value = form.elements.draw_code.value.toUpperCase();
  form.elements.draw_code.placeholder = form.elements.spare_code.value;
  const standIns = draft.fields
    .filter(([name]) => DRAWN_FOR_THE_LIST.includes(name))
    .map(([name, value]) => Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  document.getElementById("reading").replaceChildren(...standIns);
}
