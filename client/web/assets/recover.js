// Reloads the page when it cannot get a script or a style, as after an upgrade: a server has only its own version's.
// This is no module, so that it listens before anything else can fail. Pages of every version are given this file.

{
  const KEY = "warren.reloads";
  /** The wait before each reload in a row. After the last, the fault is no upgrade, and the page is left to say so. */
  const WAITS_MS = [0, 1000, 2000, 4000, 8000, 16_000];
  const IN_A_ROW_MS = 120_000;
  let underWay = false;

  const reload = async () => {
    /** @type {number[]} */
    const all = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    const recent = all.filter((at) => Date.now() - at < IN_A_ROW_MS);
    if (recent.length >= WAITS_MS.length) return;
    await new Promise((resolve) => setTimeout(resolve, WAITS_MS[recent.length]));
    // With the server out of reach, a reload would swap the page for the browser's own error.
    if (!(await fetch(location.pathname, { method: "HEAD", cache: "no-store" })).ok) return;
    sessionStorage.setItem(KEY, JSON.stringify([...recent, Date.now()]));
    location.reload();
  };

  const recover = () => {
    if (underWay) return;
    underWay = true;
    reload().catch(console.warn).finally(() => underWay = false);
  };

  addEventListener("missing-file", recover);
  addEventListener("error", ({ target }) => {
    const isStyle = target instanceof HTMLLinkElement && target.rel === "stylesheet";
    if (isStyle || target instanceof HTMLScriptElement) recover();
  }, { capture: true });
}
