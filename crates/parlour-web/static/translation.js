// Keeps the page's text up to date under a browser's translator.
//
// The page's program holds on to the text nodes that it makes, and changes or removes them later. A translator
// takes them out and puts in nodes of its own, which would go on saying the old words. So each text node that
// a translator takes out is put back, in a hidden holder. When the program next touches it, the translator's
// nodes give way to the originals, and it translates them afresh.

/** Letters and digits that mean only themselves: pegs, cards' numbers, commands and programs' output. */
const NEVER_TRANSLATED = ".peg, .playing-card .back, pre, code";

/** @type {WeakSet<Node>} */
const ourTexts = new WeakSet();
const pageObserver = new MutationObserver(follow);
const holderObserver = new MutationObserver(restore);

/**
 * Translators put in `font` elements, which the page never does, or plain text.
 * @param {Node} node
 * @returns {boolean}
 */
function isTranslation(node) {
  return node.nodeName === "FONT" || (node instanceof Text && !ourTexts.has(node));
}

/**
 * @param {Node | null} node
 * @returns {node is HTMLElement}
 */
function isHolder(node) {
  return node instanceof HTMLElement && "original" in node.dataset;
}

/**
 * A hidden element that has `text` in it, and reports what is done to it.
 * @param {Node} text
 * @returns {HTMLElement}
 */
function holderOf(text) {
  const holder = Object.assign(document.createElement("span"), { hidden: true, translate: false });
  holder.dataset.original = "";
  holder.append(text);
  holderObserver.observe(holder, { childList: true, characterData: true, subtree: true });
  return holder;
}

/**
 * Puts the text nodes of ours that a `change` took out back in their places, hidden.
 * @param {MutationRecord} change
 * @returns {void}
 */
function holdOriginals({ target, removedNodes, nextSibling }) {
  /** @type {(node: Node | null) => Node | null} */
  const childAt = (node) => [...target.childNodes].find((child) => child.contains(node)) ?? null;
  let next = childAt(nextSibling);
  for (const node of [...removedNodes].reverse()) {
    if (ourTexts.has(node) && !node.parentNode) target.insertBefore(holderOf(node), next);
    next = childAt(node) ?? next;
  }
}

/**
 * Marks what is new and must not be translated, and holds the originals of what has been.
 * @param {MutationRecord[]} changes
 * @returns {void}
 */
function follow(changes) {
  /** @type {Set<Node>} */
  const translated = new Set();
  for (const { target, addedNodes } of changes) {
    for (const node of addedNodes) {
      if (isTranslation(node)) translated.add(target);
      if (!(node instanceof Element)) continue;
      for (const part of [node, ...node.querySelectorAll(NEVER_TRANSLATED)]) {
        if (part.matches(NEVER_TRANSLATED)) part.setAttribute("translate", "no");
      }
    }
  }
  // The last change comes first, so that each node's neighbour is back in place before it is.
  for (const change of changes.reverse()) {
    if (translated.has(change.target)) holdOriginals(change);
  }
}

/**
 * Undoes the translation of each element in which an original has been touched. All of its text is restored,
 * since a translator may have joined several nodes into one.
 * @param {MutationRecord[]} changes
 * @returns {void}
 */
function restore(changes) {
  const holders = changes.map(({ target }) => (isHolder(target) ? target : target.parentNode));
  for (const parent of new Set(holders.filter(isHolder).map((holder) => holder.parentNode))) {
    for (const child of [...(parent?.childNodes ?? [])]) {
      if (isTranslation(child)) child.remove();
      else if (isHolder(child)) child.replaceWith(...child.childNodes);
    }
  }
}

/**
 * This must be called before the page's program makes any text.
 * @returns {void}
 */
export function followTranslators() {
  const createTextNode = document.createTextNode.bind(document);
  document.createTextNode = (words) => {
    const text = createTextNode(words);
    ourTexts.add(text);
    return text;
  };
  pageObserver.observe(document.body, { childList: true, subtree: true });
}
