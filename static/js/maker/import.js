// Opening a saved tournament.

import { isBusy, sendForm } from "../writes/sending.js";

const form = document.getElementById("import");

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!isBusy(form)) sendForm(form, event.submitter);
});
