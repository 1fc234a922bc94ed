import { expect } from "@playwright/test";
import { winningLine } from "../support/lines";
import {
  button,
  dialog,
  expectStored,
  fromMenu,
  heading,
  openApp,
  openDeal,
  playMoves,
  status,
  test,
} from "./support/app";
import { untilCached } from "./support/device";
import { boardOf, expectBoard } from "./support/profile";

test("a link that makes no sense names the cause, over the game that was there", async ({ page }) => {
  await openDeal(page, 7);
  await playMoves(page, winningLine(7).slice(0, 2));
  await expectStored(page, 7, { undoPoint: 2 });
  const board = await boardOf(page);
  // From here on the service worker answers, so no host can refuse a huge address first.
  await untilCached(page);
  for (const [query, cause] of [
    ["deal=banana", "“banana” is not a deal number"],
    ["deal=0", "deal numbers run from 1 to 999,999,999"],
    ["deal=%E0%A4%A", "is not a deal number"],
    ["deal=5&rules=__proto__", "There are no rules called “__proto__”"],
    ["tournament=5&rounds=4", "3, 5 or 10 rounds"],
    ["deck=AhAh", "appears more than once"],
    [`deal=${"9".repeat(3000)}`, "There is no deal"],
    [`deck=${"Ah".repeat(200_000)}`, "far too long"],
  ]) {
    await openApp(page, `./?${query}`);
    await expect(status(page)).toContainText("That link does not work.");
    await expect(status(page)).toContainText(cause);
    expect((await status(page).textContent()).length).toBeLessThan(300);
    await expectBoard(page, board);
  }
});

test("a deal number works as people write it, in a link or typed", async ({ page }) => {
  for (const [text, title] of [
    ["#1,234", "Classic #1234"],
    ["%20%23567%20&rules=open", "Open #567"],
  ]) {
    await openApp(page, `./?deal=${text}`);
    await expect(heading(page)).toHaveText(title);
  }
  await fromMenu(page, "More", "Open a deal");
  await dialog(page).getByLabel("Deal number or link").fill("  #4,321 ");
  await button(dialog(page), "Open").click();
  await expect(heading(page)).toHaveText("Classic #4321");
});
