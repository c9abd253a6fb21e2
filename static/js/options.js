// Show only the options that the chosen format takes.

document.addEventListener("change", ({ target }) => {
  const form = target.closest("form");
  const chosen = form?.querySelector("[data-takes]:checked");
  if (!chosen) return;
  const takes = chosen.dataset.takes.split(" ");
  for (const field of form.querySelectorAll("[data-option]")) field.hidden = !takes.includes(field.dataset.option);
  for (const field of form.querySelectorAll("[data-format]")) field.hidden = field.dataset.format !== chosen.value;
});
