// Loads `main.js`, or gives a browser that is too old for it a sentence. It must parse and run in any of them, so it is
// in ES5 and has its own texts.
// deno-lint-ignore-file no-var no-inner-declarations
// deno-fmt-ignore-file

(function () {
  // Between them, these are the last features that we need to have come to Safari, Firefox and Chrome.
  var isRecent = "toSorted" in Array.prototype && CSS.supports("container-type", "size") &&
    CSS.supports("color", "oklch(50% 0 0)");
  if (isRecent) {
    var main = document.createElement("script");
    main.type = "module";
    main.src = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=modulepreload]")).href;
    document.head.appendChild(main);
    return;
  }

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

  var sentence = document.body.appendChild(document.createElement("p"));
  sentence.textContent = sentences[language];
  sentence.style.cssText = "max-width: 28em; margin: 4em auto; padding: 1em; font: 20px/1.5 sans-serif; text-align: center";
  // The style sheets may be beyond this browser.
  document.body.style.cssText = "background: #f7eedd; color: #33221a";
  document.documentElement.lang = language;
})();
