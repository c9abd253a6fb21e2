// A document in the browser: sheets shrink to the window, and the button prints them.

document.querySelector("#toolbar button")?.addEventListener("click", () => window.print());

function fit() {
  const pixelsPerMm = 96 / 25.4;
  const room = document.documentElement.clientWidth - 32;
  const sheets = [...document.querySelectorAll(".sheet")];
  const widest = Math.max(...sheets.map((sheet) => parseFloat(sheet.style.width)));
  document.body.style.setProperty("--zoom", Math.min(1, room / (widest * pixelsPerMm)));
}

fit();
window.addEventListener("resize", fit);

// This page stands in for a PDF. Names are fitted to the print font, so wait for that.
if (document.querySelector("[data-at-once]")) document.fonts.ready.then(() => window.print());
