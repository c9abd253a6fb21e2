// The menu among the tabs closes as menus do: on a tap elsewhere, or on Escape.

const menu = document.getElementById("more");

// That tap does nothing else, or dismissing the menu would make someone a winner.
function dismiss(event) {
  if (!menu?.open || event.target.closest(".tabs")) return;
  event.preventDefault();
  event.stopPropagation();
  menu.open = false;
}

document.addEventListener("click", dismiss, { capture: true });

menu?.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});
