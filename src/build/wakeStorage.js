// Runs inline, in any browser: ES5 only. The browser then opens its storage while the app's script is on its way.
(function () {
  function ignore() {}
  try {
    indexedDB.databases().then(ignore, ignore);
  } catch (_) {
    // The app's first read wakes it instead.
  }
})();
