import { expect } from "@playwright/test";
import { DRAW } from "../../src/rules/moves";
import { button, card, openDeal, playMoves, stock, test } from "./support/app";
import { cutOffElements, overlappingParts, tourScreens } from "./support/screens";

test.use({ serviceWorkers: "block" });

const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1920, 1080],
  [2560, 1080],
];

/** The cards that are too narrow, or whose rank is small or under something. */
const illegibleCards = (page) =>
  page.locator("[data-card]").evaluateAll((cards) =>
    cards.flatMap((element) => {
      const rank = element.querySelector(".rank");
      const { left, right, top, height } = rank.getBoundingClientRect();
      const corners = [left + 3, right - 3].flatMap((x) =>
        [top + height * 0.2, top + height * 0.85].map((y) => [x, y]),
      );
      const isClear = corners.every(([x, y]) => document.elementFromPoint(x, y) === element);
      const isLarge = element.offsetWidth >= 40 && Number.parseFloat(getComputedStyle(rank).fontSize) >= 20;
      return isClear && isLarge ? [] : [element.dataset.card];
    }),
  );

for (const [width, height] of SIZES) {
  test.describe(`${width}x${height}`, () => {
    test.use({ viewport: { width, height } });

    test("the whole game shows, with every rank legible, under the narrowest and the widest rules", async ({
      page,
    }) => {
      for (const rules of ["classic", "3owca"]) {
        await openDeal(page, 1, rules);
        expect(await illegibleCards(page)).toEqual([]);
        await playMoves(page, [DRAW, DRAW]);
        await button(page, "Hint").click();
        await expect(page.locator("[data-hinted]").first()).toBeVisible();
        await expect.poll(() => illegibleCards(page)).toEqual([]);
        expect(await cutOffElements(page)).toEqual([]);
        for (const name of ["Undo", "Redo", "Hint", "Restart", "New game"])
          await expect(button(page, name)).toBeInViewport({ ratio: 1 });
        const table = await page.locator("[data-card], .stock").evaluateAll((cards) => {
          const boxes = cards.map((element) => element.getBoundingClientRect());
          const span = (from, to) =>
            Math.max(...boxes.map((box) => box[to])) - Math.min(...boxes.map((box) => box[from]));
          return Math.max(span("left", "right") / innerWidth, span("top", "bottom") / innerHeight);
        });
        expect(table).toBeGreaterThan(0.7);
      }
    });

    if (width < 2560) {
      test("nothing is cut off or overlaps on any screen", async ({ page }) => {
        await tourScreens(page, async (name) => {
          await expect.poll(() => cutOffElements(page), name).toEqual([]);
          expect(await overlappingParts(page), name).toEqual([]);
        });
      });
    }
  });
}

test("the game keeps clear of a notch", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await openDeal(page, 1);
  const boxes = await page
    .locator("button:not(.unseen)")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  expect(
    boxes.filter(({ left, right, bottom }) => left < 47 || right > 844 - 47 || bottom > 390 - 21),
  ).toEqual([]);
});

test("phones get large print, and wide screens pips and court pictures", async ({ page }) => {
  await openDeal(page, 1);
  await expect(card(page, "8h").locator(".pips path")).toHaveCount(8);
  await expect
    .poll(() =>
      card(page, "Jh")
        .locator("img")
        .evaluate((picture) => picture.naturalWidth),
    )
    .toBeGreaterThan(0);
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(card(page, "8h").locator(".large")).toHaveCount(1);
  await expect.poll(async () => (await stock(page).boundingBox()).y).toBeGreaterThan(844 * 0.6);
});
