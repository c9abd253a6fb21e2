// The one dialog. It stands outside the live content, so no refresh can close it.

const dialog = document.getElementById("dialog");
let openerId = null;

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target.id !== "dialog-body") return;
  if (!dialog.open) {
    openerId = document.activeElement.id;
    dialog.showModal();
  }
  dialog.querySelector("[autofocus]")?.focus();
});

dialog.addEventListener("saved", () => dialog.close());

dialog.addEventListener("click", (event) => {
  if (!event.target.closest("[data-close]")) return;
  event.preventDefault();
  dialog.close();
});

// What opened it may have been swapped for a new element since.
dialog.addEventListener("close", () => document.getElementById(openerId)?.focus({ preventScroll: true }));

// These links are ordinary pages too, for a browser without JavaScript or a scanned slip.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-dialog]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  htmx.ajax("GET", link.href, { source: link, target: "#dialog-body" }).catch(() => {});
});
