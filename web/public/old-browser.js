// Tells a browser that is too old for the page so. It is apart from the bundle and in ES5, since
// such a browser may not even parse that, and it styles by script, since the content security
// policy allows no inline style. The versions are the build's targets in vite.config.ts.
(function () {
  // The last of the page's needs to arrive: `inert` in Safari, and :has() in Firefox and Chrome.
  var hasSelector = window.CSS && CSS.supports && CSS.supports("selector(:has(a))");
  if (hasSelector && "inert" in HTMLElement.prototype) return;

  var TEXTS = {
    es: [
      "Este navegador es demasiado antiguo",
      "Tapete necesita al menos Safari 15.5, Firefox 121 o Chrome 105. Actualiza el navegador o, en un iPhone o iPad, el sistema.",
      "Probar de todos modos"
    ],
    en: [
      "This browser is too old",
      "Tapete needs at least Safari 15.5, Firefox 121 or Chrome 105. Update the browser or, on an iPhone or iPad, the system.",
      "Try anyway"
    ]
  };

  function add(parent, tag, style, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.style.cssText = style;
    element.textContent = text || "";
    return element;
  }

  var notice = add(
    document.body,
    "div",
    "position:fixed;top:0;right:0;bottom:0;left:0;z-index:9999;overflow:auto;padding:24px;" +
      "color:#fbf5e6;background:#0a2a1e;font:17px/1.4 sans-serif"
  );
  notice.setAttribute("role", "alert");
  Object.keys(TEXTS).forEach(function (language) {
    var part = add(notice, "div", "max-width:30em;margin:0 auto 32px");
    part.lang = language;
    add(part, "h1", "margin:0;color:#f0cb73;font-size:1.4em", TEXTS[language][0]);
    add(part, "p", "margin:12px 0", TEXTS[language][1]);
    // With these the page starts, though parts of it are out of place.
    if (window.structuredClone && window.HTMLDialogElement) {
      var style = "padding:10px 18px;border:1px solid;border-radius:22px";
      add(part, "button", style, TEXTS[language][2]).onclick = function () {
        document.body.removeChild(notice);
      };
    }
  });
})();
