// Only a form can ask for the sheet's page, so after a reload this sends the one that was kept.

import { keptFields } from "./kept_sheet.js";

const form = document.getElementById("again");
const fields = keptFields();

if (fields) {
  form.append(...fields.map(([name, value]) => Object.assign(document.createElement("input"), { type: "hidden", name, value })));
  form.submit();
} else location.replace(document.getElementById("start").href);
