// The menu among the tabs closes as menus do: on a tap elsewhere, or on Escape.

const openMenu = () => document.querySelector("#more[open]");

// That tap does nothing else, or dismissing the menu would make someone a winner.
function dismiss(event) {
  const menu = openMenu();
  if (!menu || event.target.closest(".tabs")) return;
  event.preventDefault();
  event.stopPropagation();
  menu.open = false;
}

document.addEventListener("click", dismiss, { capture: true });

document.addEventListener("keydown", ({ key }) => {
  const menu = openMenu();
  if (!menu || key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});
