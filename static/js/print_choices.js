// The print page: the preview follows the choices, and a long print shows that it is working.

const form = document.getElementById("print-choices");

if (form) {
  const preview = document.getElementById("print-preview");
  const working = document.getElementById("working");
  const query = () => new URLSearchParams(new FormData(form));

  form.addEventListener("change", () => {
    history.replaceState(null, "", `?${query()}`);
    preview.contentWindow.location.replace(`${new URL(preview.src).pathname}?${query()}`);
  });

  // Fetching it first fills the server's cache, and tells us when the wait is over.
  form.addEventListener("submit", async (event) => {
    if (!event.submitter.hasAttribute("data-slow")) return;
    event.preventDefault();
    const url = `${event.submitter.formAction}?${query()}`;
    const seconds = working.querySelector("[data-seconds]");
    const started = Date.now();
    const clock = setInterval(() => { seconds.textContent = `${Math.round((Date.now() - started) / 1000)} s`; }, 1000);
    seconds.textContent = "";
    working.hidden = false;
    await fetch(url, { method: "HEAD" }).catch(() => {});
    clearInterval(clock);
    working.hidden = true;
    location.assign(url);
  });
}
