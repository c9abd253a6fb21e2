// The sheet's page as it was left, kept for this tab.

import { load, remove, store } from "../storage.js";

const KEY = "daejin-sheet";

export const keptFields = () => load("sessionStorage", KEY);
export const forgetFields = () => remove("sessionStorage", KEY);

export function keepFields(form) {
  store("sessionStorage", KEY, [...new FormData(form)].filter(([name]) => name !== "csrfmiddlewaretoken"));
}
