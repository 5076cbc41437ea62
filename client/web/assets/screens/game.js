// A game's screen: the form for a new table, or one of the pages that the game brings.

/** @import { Screen } from "../core/router.js" */
import { cover, loadGame, taglineOf } from "../core/games.js";
import { setTitle } from "../core/router.js";
import { onAbort } from "../core/topic.js";
import { errorPage } from "../parts/empty.js";
import { newTable } from "../parts/new-table.js";
import { rulesButton } from "../parts/rules.js";
import { h, icon, linkButton, t } from "../ui/index.js";

/** @type {Screen} */
export default async function game(root, { args: [name, pageName, ...args], query, signal }) {
  const loaded = await loadGame(name);
  if (signal.aborted) return;
  const { title } = loaded.info;
  const pages = Object.entries(loaded.game.pages ?? {});
  const body = h("div.page");
  root.append(body);

  if (!pageName) {
    const links = pages.filter(([, page]) => page.from === "game")
      .map(([page]) =>
        linkButton(t(`${name}.page.${page}`), `#/game/${name}/${page}`, {
          small: true,
          ...page === "lessons" && { kind: "primary" },
        })
      );
    if (loaded.game.gallery) links.push(linkButton(t("gallery.title"), `#/gallery?game=${name}`, { small: true }));
    const about = [h("h1", title), h("p.muted", taglineOf(name)), h("div.row", rulesButton(loaded), links)];
    setTitle(title);
    body.append(h("header.heading", cover(name), h("div.stack.tight", about)));
    return newTable(body, loaded, query, signal);
  }

  const page = new Map(pages).get(pageName);
  if (!page) return root.replaceChildren(errorPage(t("page.missing")));
  const heading = t(`${name}.page.${pageName}`);
  const [href, back] = page.from === "match" ? [`#/result/${args[0]}`, t("result.title")] : [`#/game/${name}`, title];
  const content = h("div.game-root", { class: `game-${name}` });
  setTitle(heading);
  body.append(h("header", h("a.back", { href }, icon("back"), back), h("h1", heading)), content);
  const mounted = await page.mount(content, { ...loaded.context, args });
  onAbort(signal, () => mounted?.destroy?.());
}
