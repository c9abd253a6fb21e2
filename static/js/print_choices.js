// The print page: the preview follows the choices, and a long print shows that it is working.

import { showWorking } from "./working.js";

const form = document.getElementById("print-choices");

if (form) {
  const preview = document.getElementById("print-preview");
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
    const done = showWorking();
    await fetch(url, { method: "HEAD" }).catch(() => {});
    done();
    location.assign(url);
  });
}
