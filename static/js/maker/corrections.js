// Which list the maker's corrections belong to, and which of them the next list inherits.

import { tapsOf } from "../lists/corrections.js";
import { load, remove, store } from "../storage.js";
import { form } from "./form.js";

// The list that was last corrected, and its log. They outlast an emptied field.
const KEY = "daejin-corrected";
// The taps on the last table's header and columns. They hold no name, only digests.
const COLUMNS_KEY = "daejin-columns";
const ABOUT_COLUMNS = /^do=(header&|column&table=(?!unheaded))/;
const MOST_REMEMBERED = 100;
let corrected = load("sessionStorage", KEY);

const lines = () =>
  form.elements.names.value
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export function noteCorrections() {
  corrected = { lines: lines(), log: form.elements.corrections.value };
  store("sessionStorage", KEY, corrected);
  const earlier = form.elements.remembered.value.split(" ").filter(Boolean);
  const taps = [...earlier, ...tapsOf(form).filter((tap) => ABOUT_COLUMNS.test(tap))];
  store("localStorage", COLUMNS_KEY, taps.slice(-MOST_REMEMBERED).join(" "));
}

export function forgetCorrections() {
  corrected = null;
  remove("sessionStorage", KEY);
}

/** They hold for a text that shares most of its lines with their list, or the other way round. Says if that changed. */
export function matchCorrectionsToTheList() {
  const { corrections, remembered } = form.elements;
  const known = new Set(corrected?.lines);
  const now = new Set(lines());
  const shared = [...now].filter((line) => known.has(line)).length;
  const isTheSameList = 2 * shared > Math.min(known.size, now.size);
  const before = `${remembered.value} ${corrections.value}`;
  corrections.value = isTheSameList ? corrected.log : "";
  if (isTheSameList && now.size >= known.size) noteCorrections();
  if (!isTheSameList) remembered.value = load("localStorage", COLUMNS_KEY) ?? "";
  return before !== `${remembered.value} ${corrections.value}`;
}
