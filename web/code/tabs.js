// A row of buttons of which one is chosen.
import { makeButton } from "../dom.js";

/**
 * Fills a row with buttons. The keyboard's focus stays in the row if it was there.
 * @template {string} Key
 * @param {HTMLElement} row @param {[Key, string][]} tabs each one's key and label @param {Key} chosen @param {(key: Key) => void} choose
 */
export function showTabs(row, tabs, chosen, choose) {
  const hadFocus = row.contains(document.activeElement);
  const buttons = tabs.map(([key, label]) => Object.assign(makeButton(label, () => choose(key)), { value: key, ariaPressed: `${key === chosen}` }));
  row.replaceChildren(...buttons);
  if (hadFocus) buttons.find(({ value }) => value === chosen)?.focus();
}
