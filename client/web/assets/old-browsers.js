// Gives a browser that is too old for Warren a sentence in place of the page. It must parse and run in any of them, so
// it is in ES5 and has its own texts.
// deno-lint-ignore-file no-var
// deno-fmt-ignore-file

(function () {
  // Between them, these are the last features that we need to have come to Safari, Firefox and Chrome.
  var isRecent = "toSorted" in Array.prototype && CSS.supports("container-type", "size") &&
    CSS.supports("color", "oklch(50% 0 0)");
  if (isRecent) return;

  /** @type {Record<string, string>} */
  var sentences = {
    en: "This browser is too old for Warren, which needs at least Safari 16 (iOS 16), Firefox 115 or Chrome 111.",
    es: "Este navegador es demasiado antiguo para Warren, que necesita al menos Safari 16 (iOS 16), Firefox 115 o Chrome 111.",
    fr: "Ce navigateur est trop ancien pour Warren, qui demande au moins Safari 16 (iOS 16), Firefox 115 ou Chrome 111.",
    it: "Questo browser è troppo vecchio per Warren, che richiede almeno Safari 16 (iOS 16), Firefox 115 o Chrome 111.",
    pl: "Ta przeglądarka jest za stara: Warren wymaga co najmniej Safari 16 (iOS 16), Firefoksa 115 lub Chrome’a 111."
  };
  var language = (navigator.languages || [navigator.language]).concat("en")
    .map(function (tag) { return String(tag).split("-")[0]; })
    .filter(function (code) { return code in sentences; })[0];

  // The rest of the page is then never read, so none of its scripts run.
  if (self.stop) self.stop();
  var page = document.documentElement;
  var body = page.appendChild(document.createElement("body"));
  page.lang = language;
  page.style.cssText = "background: #f7eedd; color: #33221a";
  body.style.cssText = "max-width: 28em; margin: 20% auto 0; padding: 1em; font: 20px/1.5 sans-serif; text-align: center";
  body.appendChild(document.createElement("p")).textContent = sentences[language];
})();
