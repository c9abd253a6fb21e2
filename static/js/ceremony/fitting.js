// Names are as large as the screen allows, and all of one size.

const [SMALLEST, LARGEST] = [9, 64];

export function fitNames(screen) {
  for (const board of screen.querySelectorAll("[data-fit]")) {
    const names = [...board.querySelectorAll(".who")];
    const isTooLarge = (name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight;
    let [fits, spills] = [SMALLEST, LARGEST];
    while (spills - fits > 1) {
      const size = Math.floor((fits + spills) / 2);
      board.style.setProperty("--size", `${size}px`);
      if (names.some(isTooLarge)) spills = size;
      else fits = size;
    }
    board.style.setProperty("--size", `${fits}px`);
  }
}
