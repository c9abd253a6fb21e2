// "Find a name" lights up the first hit's path, and keeps it lit through every refresh.

function highlight() {
  const id = document.querySelector("#hits [data-hit]")?.dataset.hit;
  for (const lit of document.querySelectorAll(".found")) lit.classList.remove("found");
  const path = id ? [...document.querySelectorAll(`#live [data-entrant="${id}"]`)] : [];
  for (const place of path) place.classList.add("found");
  return path;
}

document.addEventListener("htmx:afterSettle", ({ target }) => {
  const path = highlight();
  if (target.id !== "hits" || document.querySelectorAll("#hits [data-hit]").length !== 1) return;
  const next = path.find((place) => place.closest(".ready, .waiting")) ?? path.at(-1);
  next?.scrollIntoView({ block: "center", inline: "nearest" });
});
