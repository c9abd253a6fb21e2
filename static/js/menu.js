// The menu among the tabs closes as menus do: on a tap elsewhere, or on Escape.

const menu = document.getElementById("more");

document.addEventListener("click", ({ target }) => {
  if (menu?.open && !menu.contains(target)) menu.open = false;
});

menu?.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});
