// Filtering the standings by label, for age-group prizes. The choice outlives each refresh.

let chosen = "";

function filter() {
  const select = document.getElementById("label-filter");
  if (!select) return;
  select.value = chosen;
  select.closest("label").hidden = false;
  for (const row of document.querySelectorAll("[data-labels]")) {
    row.hidden = chosen && !row.dataset.labels.split("\t").includes(chosen);
  }
}

document.addEventListener("change", ({ target }) => {
  if (target.id !== "label-filter") return;
  chosen = target.value;
  filter();
});
document.addEventListener("htmx:afterSettle", filter);
filter();
