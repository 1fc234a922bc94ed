/** Scripts that run in the page. They are text because tsx rewrites functions to call helpers of its own. */

/** `boardPainted`: milliseconds from the start of the navigation to the first frame with cards in it. */
const BOARD = `
  window.afterPaint = () => new Promise((painted) => requestAnimationFrame(() =>
    scheduler.postTask(() => painted(performance.now()), { priority: "user-blocking" })));
  window.whenShown = (isShown) => new Promise((shown) => {
    const observer = new MutationObserver(() => {
      if (!isShown()) return;
      observer.disconnect();
      afterPaint().then(shown);
    });
    observer.observe(document, { childList: true, subtree: true, characterData: true });
  });
  window.boardPainted = whenShown(() => document.querySelector("[data-card]"));`;

/** `taps`: for each, the time from the finger lifting to the end of the next frame. */
const TAPS = `
  window.taps = [];
  addEventListener("pointerup", ({ timeStamp }) => taps.push(afterPaint().then((at) => at - timeStamp)), true);`;

/** `saves`: for each transaction that writes a game, the time from its start to its commit. */
const SAVES = `
  window.saves = [];
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...input) {
    return Object.assign(transaction.apply(this, input), { began: performance.now() });
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const { began } = this.transaction;
    if (value.undoPoint && !value.ended)
      this.transaction.addEventListener("complete", () => saves.push(performance.now() - began));
    return put.call(this, value, key);
  };`;

export const PROBES = `{${BOARD}${TAPS}${SAVES}}`;

/** Gives the milliseconds from now until the open dialog shows this text. */
export const timeUntilText = (text: string, action: string) => `(async () => {
  const began = performance.now();
  const shown = whenShown(() => document.querySelector("dialog")?.textContent.includes("${text}"));
  ${action};
  return (await shown) - began;
})()`;

export const pressButton = (name: string) =>
  `[...document.querySelectorAll("dialog button")].find((b) => b.textContent.startsWith("${name}")).click()`;
