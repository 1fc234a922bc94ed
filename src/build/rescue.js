// Runs inline in the page, in any browser: ES5 only. It speaks when the app cannot.
(function (words) {
  var root;
  var scope = location.href.replace(/[?#].*/, "").replace(/[^/]*$/, "");

  function show(tag, id) {
    var element = root.appendChild(document.createElement(tag));
    element.id = id;
    element.textContent = words[id];
    element.style.cssText = "margin:2em;padding:1em;background:#fff;color:#000;border:solid";
    return element;
  }

  // The words stay English if this file does not come.
  function translate() {
    document.head.appendChild(document.createElement("script")).src =
      "FOLDER/" + document.documentElement.lang + "/rescue.js";
  }

  function fetchAnew(address) {
    return fetch(address, { cache: "reload" });
  }

  function reload() {
    location.reload();
  }

  function forgetApp(registration) {
    // A registration with another scope is another app's.
    if (registration && registration.scope === scope)
      return Promise.all([registration.unregister(), caches.delete("workbox-precache-v2-" + scope)]);
  }

  function repair() {
    // Without a host to fetch it from again, the stored app is left alone.
    fetchAnew("sw.js")
      .then(function (response) {
        return response.ok && navigator.serviceWorker && navigator.serviceWorker.getRegistration();
      })
      .then(forgetApp)
      .then(function () {
        // The HTTP cache may hold the wrong bytes too.
        return Promise.all(
          [].map.call(document.querySelectorAll("[crossorigin]"), function (file) {
            return fetchAnew(file.src || file.href);
          })
        );
      })
      .then(reload, reload);
  }

  function watch() {
    root = document.getElementById("app");
    // `throwIfAborted` came with Safari 15.4 and Chrome 100, and `toSorted` with Firefox 115.
    if (
      !(window.AbortSignal && "throwIfAborted" in AbortSignal.prototype) ||
      (/Firefox\//.test(navigator.userAgent) && ![].toSorted)
    ) {
      // The app starts only if it finds its root.
      root.id = "";
      show("p", "tooOld");
      translate();
      return;
    }

    // Only an error of the app's own counts, never a wait: a slow start stays silent.
    addEventListener(
      "error",
      function (event) {
        if (root.firstChild || (event.target.src || event.filename || "").indexOf(scope)) return;
        show("p", "failed").setAttribute("role", "alert");
        show("button", "repair").onclick = repair;
        translate();
      },
      true
    );
  }

  // The page is then read, and the app's script has yet to run. At the end of the body, this would wait for the styles.
  document.onreadystatechange = function () {
    if (!root) watch();
  };
})(WORDS);
