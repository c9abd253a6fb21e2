// The writes that are not saved yet, kept in the browser. Each has its own key, so that two tabs
// never write over each other's.

import { load, remove, store, withStorage } from "../storage.js";

const PREFIX = "daejin-unsaved-";
const notStored = new Map();

export function keptWrites() {
  const keys = withStorage("localStorage", Object.keys) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => load("localStorage", key));
  const others = stored.filter((write) => write && !notStored.has(write.token));
  return [...others, ...notStored.values()].sort((a, b) => a.order - b.order);
}

export const isKept = ({ token }) => keptWrites().find((write) => write.token === token);

export function keep(write) {
  const hasFailed = store("localStorage", PREFIX + write.token, write) === null;
  if (hasFailed) notStored.set(write.token, write);
  else notStored.delete(write.token);
}

export function forget({ token }) {
  remove("localStorage", PREFIX + token);
  notStored.delete(token);
}

window.addEventListener("beforeunload", (event) => {
  if (notStored.size) event.preventDefault();
});
