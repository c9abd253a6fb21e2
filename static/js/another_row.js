// "Add another" repeats the row before it, empty.

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-another]")) return;
  const row = target.previousElementSibling.cloneNode(true);
  const fields = row.matches("input") ? [row] : row.querySelectorAll("input");
  for (const field of fields) field.value = "";
  target.before(row);
  fields[0].focus();
});
