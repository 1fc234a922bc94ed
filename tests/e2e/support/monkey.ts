/** Runs in the page, so that a step costs no round trip. Gives the first thing that went wrong, if any. */
export async function runMonkey(dice: number[][]) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const pick = (items, roll) => items[roll % items.length];
  const rankOf = (card) => "A23456789TJQK".indexOf(card.dataset.card[0]) + 1;
  const pause = () => new Promise((resume) => scheduler.postTask(resume));

  async function point(element, type, at = element) {
    const { x, y, width, height } = at.getBoundingClientRect();
    const where = { clientX: x + width / 2, clientY: y + height / 2 };
    element.dispatchEvent(new PointerEvent(`pointer${type}`, { ...where, bubbles: true, pointerId: 1 }));
    await pause();
  }
  async function tap(element) {
    await point(element, "down");
    await point(element, "up");
  }
  async function drag(element, onto, end) {
    await point(element, "down");
    await point(element, "move", onto);
    await point(element, end, onto);
  }
  const press = (key) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const tool = (name) =>
    all("main button").find((button) => (button.ariaLabel ?? button.textContent) === name);

  async function playSensibly(roll) {
    const free = all("[data-card]:not([aria-disabled])");
    const pairs = free.flatMap((one) =>
      free.filter((other) => rankOf(one) + rankOf(other) === 13).map((other) => [one, other]),
    );
    const king = free.find((card) => rankOf(card) === 13);
    const pair = pick(pairs, roll);
    if (!pair) return tap(king ?? document.querySelector(".stock"));
    if (roll % 3 === 0) return drag(...pair, "up");
    for (const card of pair) await tap(card);
  }

  function step([kind, first, second]) {
    const choices = all("dialog .sheet-foot button");
    if (choices.length > 0) return pick(choices, first).click();
    const targets = all("[data-card], .stock");
    const [one, other] = [pick(targets, first), pick(targets, second)];
    if (kind < 500) return playSensibly(first);
    if (kind < 620) return tap(one);
    if (kind < 740) return drag(one, other, pick(["up", "up", "cancel"], first + second));
    if (kind < 860) return press(pick([..."dddurs1234567890jqk", "Escape", "ArrowLeft", "ArrowUp"], first));
    if (kind < 984) return tool(pick(["Undo", "Redo"], first)).click();
    return tool(pick(["Hint", "Restart", "New game", "New game"], first)).click();
  }

  for (const [index, rolls] of dice.entries()) {
    await step(rolls);
    await pause();
    if (!document.querySelector(".stock")) return `The board was gone after step ${index}`;
    const cards = all("[data-card]").map((card) => card.dataset.card);
    if (new Set(cards).size < cards.length) return `A card was doubled after step ${index}: ${cards}`;
  }
}
