// Goes from screen to screen, and waits until each is whole.
globalThis.tour = (() => {
  /** A page that has been quiet for this long without a control is not going to get it. */
  const PATIENCE_MS = 15_000;

  /** The commands that the server has yet to answer. */
  const unanswered = new Set();
  globalThis.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => unanswered.delete(JSON.parse(data).id));
    }

    send(text) {
      unanswered.add(JSON.parse(text).id);
      super.send(text);
    }
  };

  const frame = () => new Promise(requestAnimationFrame);
  const isBusy = () => probe.unsettled() || unanswered.size > 0 || document.querySelector("[aria-busy=true]:not(button)");
  let [screen, presses, lastBusy] = [null, [], 0];

  /** Whether nothing was under way for three frames, in which the page has been laid out. */
  async function isQuiet() {
    for (let frames = 0; frames < 3 && !isBusy(); frames++) await frame();
    if (!isBusy()) return true;
    lastBusy = performance.now();
    return false;
  }

  return {
    languages: async () => [...(await probe.import("core/text.js")).LANGUAGES.keys()],

    /** Takes effect with the next load. */
    become(token, language) {
      history.replaceState(null, "", "#/recover");
      localStorage.clear();
      localStorage.setItem("warren.token", JSON.stringify(token));
      localStorage.setItem("warren.language", JSON.stringify(language));
    },

    go(name) {
      screen = screens.find((it) => it.name === name);
      [presses, lastBusy] = [[...screen.press ?? []], performance.now()];
      history.replaceState(null, "", screen.route);
      dispatchEvent(new HashChangeEvent("hashchange"));
    },

    /** The screen's faults, or null if it is not yet whole. */
    async inspect() {
      while (await isQuiet()) {
        const missing = (presses.length ? [presses[0]] : screen.main).find((it) => !probe.all(it).length);
        if (missing) return performance.now() - lastBusy > PATIENCE_MS ? [`there is no ${missing}`] : null;
        // Whether these are there is a matter of timing.
        for (const passing of document.querySelectorAll(".toast, .while-away > *")) passing.remove();
        if (!presses.length) return faultsOf(screen);
        probe.all(presses.shift())[0].click();
      }
      return null;
    },

    /** The routes of the shell, and the pages of the games, that no screen is at. */
    async unvisited() {
      const main = await (await fetch("/main.js")).text();
      const routes = [...main.matchAll(/"?([\w-]*)"?: \(\) => import\(/g)].map(([, name]) => `#/${name}`);
      if (!routes.includes("#/match")) throw new Error("main.js lists its screens in a new way");
      const { loadGame } = await probe.import("core/games.js");
      for (const name of Object.keys(club.games)) {
        const { game } = await loadGame(name);
        routes.push(...Object.keys(game.pages ?? {}).map((page) => `#/game/${name}/${page}`));
      }
      return routes.filter((wanted) => !screens.some(({ route }) => `${route.split("?")[0]}/`.startsWith(`${wanted}/`)));
    },
  };
})();
