// Passes each message to the worker's program, once that has started.

import start, { answer } from "./worker.js";

const started = start();

/** @param {MessageEvent<[string, File[]]>} message */
self.onmessage = ({ data: [request, files] }) =>
  started.then(() => answer(request, files)).catch(reportError);
