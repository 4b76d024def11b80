// Starts the page's program, then has the browser keep a copy for use offline.

import start from "./page.js";
import { followTranslators } from "./translation.js";

/** The grading screens, whose program is fetched only when one of them is opened. */
class Grading extends HTMLElement {
  /** @returns {Promise<void>} */
  async connectedCallback() {
    const { grader } = document.body.dataset;
    this.textContent = grader
      ? "Opening the grader…"
      : "The grader is not included in this copy of Parlour.";
    if (!grader) return;
    try {
      const { mount } = await import(new URL(grader, document.baseURI).href);
      this.textContent = "";
      if (this.isConnected) this.unmount = mount(this, Reflect.get(this, "checked"));
    } catch (error) {
      this.textContent = `The grader could not be loaded. Reload the page to try again. (${error})`;
    }
  }

  /** @returns {void} */
  disconnectedCallback() {
    this.unmount?.();
  }
}
customElements.define("parlour-grading", Grading);

const loading = /** @type {HTMLElement} */ (document.getElementById("loading"));
try {
  followTranslators();
  await start();
  loading.remove();
  // The first screen comes first. Where this is refused, the page still works online.
  setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(console.warn), 500);
} catch (error) {
  loading.textContent = `Parlour could not start. It needs a browser from 2024 or later. (${error})`;
}
