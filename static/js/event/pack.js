// Getting an event's pack or the certificates, which can take a minute, and showing how far it is.

import { clearError, showError, words } from "../messages.js";
import { newToken } from "../request.js";

const POLL_EVERY = 700;
const note = document.getElementById("pack-progress");

async function showProgress(ticket) {
  const { done, total } = await (await fetch(`${note.dataset.url}?ticket=${ticket}`)).json();
  if (!total || note.hidden) return;
  Object.assign(note.querySelector("progress"), { max: total, value: done });
  note.querySelector("output").value = `${done} / ${total}`;
}

function save(file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: `${note.dataset.name.trim()}.pdf` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** It is saved from this one answer. Asked for again, it would be made anew after any result. */
async function getPack(address) {
  const ticket = newToken();
  const url = new URL(address);
  url.searchParams.set("ticket", ticket);
  note.querySelector("progress").removeAttribute("value");
  note.querySelector("output").value = "";
  note.hidden = false;
  clearError();
  const poll = setInterval(() => showProgress(ticket).catch(() => {}), POLL_EVERY);
  try {
    const answer = await fetch(url, { headers: { "HX-Request": "true" } });
    if (!answer.headers.has("Daejin-Answer")) showError(words("unreachable"));
    else if (answer.headers.get("Content-Type") === "application/pdf") save(await answer.blob());
    // A page says why there is no PDF, and offers the parts or the browser's own printing.
    else location.assign(address);
  } catch {
    showError(words("unreachable"));
  }
  clearInterval(poll);
  note.hidden = true;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-pack]");
  if (!button || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (note.hidden) getPack(button.href ?? `${button.formAction}?${new URLSearchParams(new FormData(button.form))}`);
});
