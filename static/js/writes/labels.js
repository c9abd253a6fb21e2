// What an unsaved write is called, in words that still make sense on another page.

import { words } from "../messages.js";

export function labelOfTap(button) {
  if (button.dataset.label) return button.dataset.label;
  const number = button.closest("li, [role=group]").querySelector(".badge").textContent;
  const choice = button.getAttribute("aria-label") ?? (button.querySelector("b") ?? button).textContent;
  return `${words("match").replace("{number}", number)}: ${choice}`;
}

export function labelOfResult(form, button) {
  if (form.dataset.isQuestion) return form.dataset.label;
  if (["remove", "agree"].includes(button?.name)) return `${form.dataset.label}: ${button.textContent.trim()}`;
  if (button?.name === "usual_score") return `${form.dataset.label}: ${button.value.replace(" ", "–")}`;
  const typed = new FormData(form);
  const scores = ["score", "set"].flatMap((name) =>
    typed.getAll(`${name}0`).flatMap((first, index) => (first ? `${first}–${typed.getAll(`${name}1`)[index]}` : [])),
  );
  const choice = typed.get("outcome") ? form.querySelector("[name=outcome]:checked + span").innerText : "";
  return `${form.dataset.label}: ${[choice, ...scores].filter(Boolean).join(", ")}`;
}
