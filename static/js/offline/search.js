// Finding a name in a snapshot. This is its only script, and the file can be read without it.

import { searchable } from "../searchable.js";

const MOST_HITS = 40; // a whole club
const finder = document.getElementById("finder");
const field = finder.querySelector("input");
const list = finder.querySelector(".hits");
const names = JSON.parse(document.getElementById("names").textContent);
for (const each of names) each.words = searchable([each.name, each.club, each.players].join(" "));

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A large snapshot has no page for each person, so their rows are copied from its lists.
function matchesOf(seats) {
  return seats.flatMap(([anchor, entrant]) => {
    const page = document.getElementById(anchor);
    const division = page.querySelector(".division-title")?.textContent;
    return [...page.querySelectorAll(`.fixture > [data-entrant="${entrant}"]`)].flatMap((side) => {
      const round = side.closest("section").querySelector("h2").firstChild.textContent.trim();
      return [
        element("small", {}, [division, round].filter(Boolean).join(" · ")),
        element("ol", {}, side.parentElement.cloneNode(true)),
      ];
    });
  });
}

function hit({ name, club, tag, page, seats }, _index, hits) {
  const who = [name, " ", element("small", { className: "club" }, club), " "];
  if (tag) who.push(element("span", { className: "tag" }, tag));
  if (page) return element("li", {}, element("a", { href: `#${page}` }, ...who));
  const folded = element("details", { open: hits.length === 1 }, element("summary", {}, ...who));
  folded.addEventListener("toggle", () => folded.append(...matchesOf(seats)), { once: true });
  return element("li", {}, folded);
}

function search() {
  const wanted = searchable(field.value);
  const found = wanted ? names.filter((each) => each.words.includes(wanted)) : [];
  const isExact = (each) => searchable(each.name) === wanted;
  const inOrder = [...found.filter(isExact), ...found.filter((each) => !isExact(each))];
  list.replaceChildren(...inOrder.slice(0, MOST_HITS).map(hit));
  const more = found.length - MOST_HITS;
  if (more > 0) list.append(element("li", { className: "quiet" }, list.dataset.more.replace("#", more)));
  if (!found.length) list.append(element("li", { className: "quiet" }, list.dataset.nobody));
  list.hidden = !wanted;
}

function close() {
  field.value = "";
  search();
}

field.addEventListener("input", search);
field.addEventListener("keydown", ({ key, isComposing }) => {
  if (key === "Enter" && !isComposing) list.querySelector("a, details:not([open]) summary")?.click();
});
// A link to the page that is shown already changes no address.
list.addEventListener("click", ({ target }) => target.closest("a") && setTimeout(close));
addEventListener("hashchange", close);
finder.hidden = false;
