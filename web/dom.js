// Small helpers for the page's elements.

/**
 * Returns the element with this id, and throws if it is missing or of another type.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page lacks #${id}.`);
  return found;
}

/**
 * Makes an element. Strings among its children become plain text, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {string} text @param {() => unknown} action @param {string} label what a screen reader says */
export function makeButton(text, action, label = text) {
  const button = make("button", text);
  button.setAttribute("aria-label", label);
  button.addEventListener("click", action);
  return button;
}

/** Saves a file among the user's downloads. @param {BlobPart} contents @param {string} path only its last part is used */
export function download(contents, path) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: path.replace(/^.*\//, "") }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/**
 * Asks a question in a dialog. Returns null if the user cancels, and otherwise the text in its box.
 * @param {string} question
 * @param {string} yes the label of the button that agrees
 * @param {string | null} text what the box holds at first, or null for no box
 * @returns {Promise<string | null>}
 */
export function ask(question, yes, text = null) {
  const dialog = element("question", HTMLDialogElement);
  const box = Object.assign(element("answer", HTMLInputElement), { value: text ?? "", hidden: text === null });
  element("asked", HTMLElement).textContent = question;
  element("yes", HTMLButtonElement).textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  if (text === null) element("no", HTMLButtonElement).focus();
  else box.select();
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue === "yes" ? box.value : null), { once: true }));
}
