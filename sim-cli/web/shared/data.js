// Reading what `sim` wrote into the page.

import { byId } from "./dom.js";

const wholePage = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

/**
 * Gives the page's data, and shows its title.
 * @returns {unknown}
 */
export function openData() {
  const data = JSON.parse(byId("data").textContent ?? "");
  document.title = byId("title").textContent = data.title;
  return data;
}

/** @param {number} index Attachments follow the script, so they may still be on their way. */
export async function attachment(index) {
  await wholePage;
  const bytes = atob(byId(`attachment-${index}`).textContent ?? "");
  return new Blob([new Uint8Array(bytes.length).map((_, at) => bytes.charCodeAt(at))]);
}
