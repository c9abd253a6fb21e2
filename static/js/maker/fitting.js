// On a wide screen, a bracket that is a little too large for the preview is scaled to fit it.

import { form } from "./form.js";

const SMALLEST = 0.7; // below this the names could not be read

const draw = document.getElementById("draw");
const preview = document.getElementById("preview");

function fit() {
  const [figure, ...others] = draw.querySelectorAll(".figure");
  if (!figure) return;
  figure.style.zoom = "";
  const isBesideTheList = getComputedStyle(preview).position === "sticky";
  if (others.length || !isBesideTheList) return;
  const { top, height } = figure.getBoundingClientRect();
  const room = draw.getBoundingClientRect().bottom - top - draw.scrollTop - 4;
  const frame = figure.querySelector(".pan");
  if (!frame) return;
  const shares = [room / height, (frame.clientWidth - 2) / frame.scrollWidth];
  const needed = shares.filter((share) => share >= SMALLEST && share < 0.995);
  if (needed.length) figure.style.zoom = Math.min(...needed);
}

form.addEventListener("shown", fit);
new ResizeObserver(fit).observe(draw);
