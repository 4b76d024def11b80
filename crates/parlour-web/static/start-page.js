// Starts the page's program, then has the browser keep a copy for use offline.

import start from "./page.js";

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
try {
  await start();
  loading.remove();
  // The first screen comes first. Where this is refused, the page still works online.
  setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(console.warn), 500);
} catch (error) {
  loading.textContent = `Parlour could not start. It needs a browser from 2024 or later. (${error})`;
}
