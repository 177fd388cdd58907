// Lets a phone's Back button go back one screen, or pause the game.
//
// A CloseWatcher hears that button without adding to the browser's history, so links and reloads are not affected.
// In a browser that has none, Back leaves the page.
import { isTouched } from "./input.js";

export class BackButton {
  #game;
  /** @type {CloseWatcher | null} */
  #watcher = null;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** Call it a few times a second. At the title, Back is left to the browser. @param {Shown} shown */
  follow(shown) {
    const isAtTitle = shown.screen.startsWith("SCREEN_TITLE") && !shown.menu;
    if (isAtTitle || !isTouched()) this.#release();
    else if (!this.#watcher && "CloseWatcher" in window) this.#watch();
  }

  #release() {
    this.#watcher?.destroy();
    this.#watcher = null;
  }

  /** A watcher hears only one press. */
  #watch() {
    this.#watcher = new CloseWatcher();
    this.#watcher.addEventListener("close", () => {
      this.#watcher = null;
      if (!("status" in document.body.dataset)) this.#game._page_go_back();
    });
  }
}
