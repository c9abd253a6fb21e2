// Keeping the page current: the poll, what survives a refresh, and saying when the server is gone.

const pulse = () => document.getElementById("pulse");
const alerts = document.getElementById("alert");
const offline = document.getElementById("offline");
const revision = () => Number(pulse()?.dataset.revision);

function refresh() {
  if (pulse()) htmx.trigger(pulse(), "refresh");
}

// A board that says which revision it shows gets back only the matches that changed.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post" && document.getElementById("board")) detail.parameters.board_at = revision();
});

document.addEventListener("saved", ({ detail }) => {
  alerts.replaceChildren();
  if (!pulse() || detail.reframed) location.reload();
  else if (!detail.patched) refresh();
});
document.addEventListener("refused", refresh);
document.addEventListener("visibilitychange", refresh);
alerts.addEventListener("click", () => alerts.replaceChildren());

let scrolled = [];
let opened = [];

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const answered = Number(detail.xhr.getResponseHeader("Daejin-Revision") ?? Infinity);
  if (detail.target.id !== "live") {
    // A poll overtook this answer, so its matches are older than the ones on show.
    if (answered < revision()) detail.serverResponse = onlyUndo(detail.serverResponse);
    return;
  }
  if (answered < revision()) detail.shouldSwap = false;
  scrolled = [...detail.target.querySelectorAll(".pan[id]")].map((pan) => [pan.id, pan.scrollLeft]);
  opened = [...detail.target.querySelectorAll("details[id]")].map((fold) => [fold.id, fold.open]);
});

function onlyUndo(html) {
  return new DOMParser().parseFromString(html, "text/html").getElementById("undo").outerHTML;
}

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "live") return;
  for (const [id, open] of opened) document.getElementById(id)?.toggleAttribute("open", open);
  for (const [id, left] of scrolled) document.getElementById(id)?.scrollTo({ left });
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const reached = detail.xhr.status > 0 && !detail.failed;
  offline.hidden = reached;
  const isForm = detail.requestConfig.verb === "post" && detail.elt.id !== "taps";
  if (reached || !isForm) return;
  const note = Object.assign(document.createElement("p"), { className: "note error" });
  note.textContent = alerts.dataset.unsent;
  detail.target.replaceChildren(note);
});
