// Counting those who are ticked for the next night, and starting again from nobody.

const boxes = [...document.querySelectorAll("#regulars input")];
const untick = document.getElementById("untick");
const ticked = document.getElementById("ticked");

function showCount() {
  const count = boxes.filter((box) => box.checked).length;
  ticked.textContent = count ? ticked.dataset.words.replace("{count}", count) : "";
}

untick.hidden = false;
untick.addEventListener("click", () => {
  for (const box of boxes) box.checked = false;
  showCount();
});
document.getElementById("regulars").addEventListener("change", showCount);
window.addEventListener("pageshow", showCount);
showCount();
