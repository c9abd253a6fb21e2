// Slow work shows that it is going on, and for how long.

export function showWorking() {
  const note = document.getElementById("working");
  const seconds = note.querySelector("[data-seconds]");
  const started = Date.now();
  const tick = () => { seconds.textContent = Math.round((Date.now() - started) / 1000); };
  const clock = setInterval(tick, 1000);
  tick();
  note.hidden = false;
  return () => {
    clearInterval(clock);
    note.hidden = true;
  };
}
