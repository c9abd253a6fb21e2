// Switching language loads the page again. A form marked `data-outlasts-language` keeps what was typed.

import { load, remove, store } from "./storage.js";

const KEY = `daejin-typed:${location.pathname}`;
const fields = () => [...document.querySelectorAll("[data-outlasts-language] [name]:not([type=hidden])")];

document.getElementById("language").addEventListener("submit", () => {
  store("sessionStorage", KEY, Object.fromEntries(fields().map((field) => [field.name, field.value])));
});

const typed = load("sessionStorage", KEY) ?? {};
remove("sessionStorage", KEY);
for (const field of fields()) field.value = typed[field.name] ?? field.value;
