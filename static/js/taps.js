// Taps go to the server one at a time, in order. None looks saved until it is.

const form = document.getElementById("taps");
const unsaved = document.getElementById("unsaved");
let queue = [];
let isSending = false;

function mark() {
  for (const button of document.querySelectorAll(".pending")) button.classList.remove("pending", "unsaved");
  for (const { id } of queue) {
    document.getElementById(id)?.classList.add("pending", ...(unsaved.hidden ? [] : ["unsaved"]));
  }
  document.getElementById("unsaved-names").textContent = queue.map((tap) => tap.name).join(", ");
}

async function reachesServer({ url, value }) {
  let failed = false;
  const note = ({ detail }) => { failed = detail.failed; };
  form.addEventListener("htmx:afterRequest", note, { once: true });
  try {
    await htmx.ajax("POST", url, { source: form, target: "#alert", values: { tap: value } });
  } catch {
    return false;
  }
  return !failed;
}

async function send() {
  unsaved.hidden = true;
  mark();
  if (isSending) return;
  isSending = true;
  while (queue.length && (await reachesServer(queue[0]))) {
    queue.shift();
    mark();
  }
  isSending = false;
  unsaved.hidden = queue.length === 0;
  mark();
}

if (form) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { id, value } = event.submitter;
    const name = (event.submitter.querySelector("b") ?? event.submitter).textContent;
    const url = event.submitter.getAttribute("formaction") ?? form.action;
    if (!queue.some((tap) => tap.url === url && tap.value === value)) queue.push({ id, url, value, name });
    send();
  });
  document.getElementById("retry").addEventListener("click", send);
  document.getElementById("discard").addEventListener("click", () => {
    queue = [];
    send();
  });
  document.addEventListener("htmx:afterSettle", mark);
}
