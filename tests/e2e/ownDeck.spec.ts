import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { rankOf } from "../../src/rules/cards";
import { dealStart } from "../support/lines";
import {
  button,
  centreOf,
  dialog,
  fromMenu,
  heading,
  openDeal,
  PHONE,
  storedValues,
  test,
} from "./support/app";

test.use({ ...PHONE, serviceWorkers: "block" });

const RANKS = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ");
const SUITS = ["clubs", "diamonds", "hearts", "spades"];
const { deck } = dealStart(4242, "open");
const ranks = deck.map((card) => RANKS[rankOf(card) - 1]);
const names = deck.map((card, place) => `${ranks[place]} of ${SUITS[Math.floor(card / 13)]}`);
const anySuit = ranks.map((rank) => new RegExp(`^${rank} of `));
const GONE = ["King of spades", "5 of spades", "8 of diamonds"];

const verdict = (page) => dialog(page).getByRole("status");
const asRead = (page) => dialog(page).locator(".deck-picture .unseen");

test("decks as people have them get their right results", async ({ page }) => {
  async function check(file) {
    await dialog(page)
      .getByRole("textbox")
      .fill(readFileSync(`tests/fixtures/decks/${file}`, "utf8"));
    await button(page, "Can it be won?").click();
  }
  const edit = () => button(page, "Edit").click();
  await openDeal(page, 2, "open");
  await fromMenu(page, "More", "Solve my deal");
  for (const [file, cards] of [
    ["ranks-packed.txt", anySuit],
    ["numbers-bottom-row-first.txt", anySuit],
    ["suit-tab-number.txt", names],
    ["stock-first-labelled.txt", names],
  ]) {
    await check(file);
    await expect(asRead(page)).toHaveText(cards);
    await expect(dialog(page).getByText("suits were filled in")).toHaveCount(cards === anySuit ? 1 : 0);
    await edit();
  }
  await check("columns-reversed.csv");
  await expect(verdict(page)).toContainText("card52");

  await check("mid-game-gaps.txt");
  await expect(verdict(page)).toHaveText("This game can still be won under Classic rules.");
  await expect(asRead(page)).toHaveText(names.map((name) => (GONE.includes(name) ? "gone" : name)));
  await button(page, "Watch the solution").click();
  await expect(heading(page)).toHaveText("A solution");
  await expect(page.getByText(/your game in progress: step \d+ of/)).toBeVisible();
  await button(page, "Close").click();
  await edit();

  await check("wins-only-with-open-stock.txt");
  await expect(verdict(page)).toHaveText("This deck cannot be won under Classic rules.");
  await expect(dialog(page).locator(".buttons button")).toHaveText(["Open", "Relaxed"]);
  await button(dialog(page), "Open").click();
  await expect(verdict(page)).toHaveText("This deck can be won under Open rules.");
  await edit();

  await page.goto(
    `./?rules=3wca&deck=${encodeURIComponent(readFileSync("tests/fixtures/decks/slow-verdict.txt", "utf8"))}`,
  );
  await expect(page.locator("main [role=status]")).toContainText("cannot be won");
});

test("on the smallest phone the pad stays put, counts every tap, and keeps its draft", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const key = (name) => button(page.getByRole("group", { name: "Card pad" }), name);
  async function openPad() {
    await fromMenu(page, "More", "Solve my deal");
    await dialog(page).getByLabel("Tap the cards").click();
  }
  await openDeal(page, 2);
  await openPad();
  const spots = new Map();
  for (const rank of RANKS) spots.set(rank, await centreOf(key(rank)));
  // With no wait between taps, at the spots where the keys first were.
  for (const rank of ranks.toSpliced(3, 1)) await page.touchscreen.tap(spots.get(rank).x, spots.get(rank).y);
  await expect(dialog(page).locator("[aria-current=true]")).toBeInViewport({ ratio: 0.95 });
  await expect(page.locator(".pad-key.rank[aria-disabled=false]")).toHaveAccessibleName(ranks[3]);

  await key("Clear").click();
  await expect(button(page, "Row 1, place 1: empty")).toBeVisible();
  await key("Undo").click();
  await button(page, /^Row 3, place 1:/).click();
  await key("Insert").click();
  await key(ranks[3]).click();
  await key("Make the last card hearts").click();
  await expect
    .poll(() => storedValues(page, "draft"))
    .toMatchObject([{ text: expect.stringMatching(/\n.h /) }]);
  await page.reload();
  await openPad();
  await expect(button(page, `Row 3, place 1: ${ranks[3]} of hearts`)).toBeVisible();
  await button(page, "Can it be won?").click();
  await expect(asRead(page)).toHaveText(anySuit);
});
