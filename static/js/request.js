// Asking the server, and telling its answer from a proxy's or from none.

export const SECONDS = 30;

// A hall's network is plain HTTP, where crypto.randomUUID is absent.
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

/**
 * The answer's `kind` is "page", "saved", "question", "refused", "passphrase" or "redirect". It is
 * "failed" if the server could not do it this time, and "none" if nobody can say whether it was done.
 */
export async function request(url, { body, token, seconds = SECONDS } = {}) {
  const headers = { "HX-Request": "true" };
  if (token) headers["Idempotency-Key"] = token;
  // From the cookie, because a tap can outlive the page that it was made on.
  if (body) headers["X-CSRFToken"] = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "";
  const stop = new AbortController();
  const limit = setTimeout(() => stop.abort(), seconds * 1000);
  try {
    const response = await fetch(url, { method: body ? "POST" : "GET", body, headers, signal: stop.signal });
    return { kind: kindOf(response), html: await response.text(), headers: response.headers };
  } catch {
    return { kind: "none" };
  } finally {
    clearTimeout(limit);
  }
}

/** The same for a request that htmx made. */
export function answerIn(xhr) {
  const headers = { get: (name) => xhr.getResponseHeader(name), has: (name) => xhr.getResponseHeader(name) !== null };
  return { kind: kindOf({ headers, status: xhr.status }), html: xhr.responseText, headers };
}

function kindOf({ headers, status }) {
  if (!headers.has("Daejin-Answer")) return "none";
  if (status >= 500) return "failed";
  return headers.has("HX-Redirect") ? "redirect" : headers.get("Daejin-Answer");
}

export const isSettled = ({ kind }) => kind !== "none" && kind !== "failed";

/** A refusal's sentence, or a question's heading. */
export const sentenceOf = ({ html }) => parse(html).querySelector("h2, .note").textContent.trim();
