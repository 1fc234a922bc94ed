import { expect } from "@playwright/test";
import { lostGame } from "../support/lines";
import {
  button,
  closeDialog,
  dialog,
  expectStored,
  fromMenu,
  heading,
  openDeal,
  playMoves,
  test,
  winDeal,
} from "./support/app";

test.use({ serviceWorkers: "block" });

test("a review keeps its step under a solution or a trial, and Escape and Back close one screen", async ({
  page,
}) => {
  await winDeal(page, 894, 1);
  await dialog(page).getByText("Details").click();
  await button(page, "Review the game").click();
  for (let step = 0; step < 3; step++) await button(page, "Next").click();
  await button(page, "Show me").click();
  await expect(heading(page)).toHaveText("A solution");
  await page.keyboard.press("Escape");
  await button(page, "Try from here").click();
  await expect(heading(page)).toHaveText("Try from here");
  await page.keyboard.press("h");
  await expect(page.locator("[data-hinted]").first()).toBeVisible();
  await page.goBack();
  await expect(page.locator(".head")).toContainText("move 4 of");
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toContainText("You won");
});

test("in a game that has not ended, Try from here goes on from the step on show", async ({ page }) => {
  const lost = lostGame();
  await openDeal(page, lost.deal);
  await playMoves(page, lost.moves);
  for (const name of ["Review", "Start", "Next", "Try from here"]) await button(page, name).click();
  await expect(heading(page)).toHaveText("Try from here");
  await playMoves(page, [lost.moves[1]]);
  await expectStored(page, lost.deal, { undoPoint: 2, advice: true });
});

test("watching the par line is advice for the untouched replay on the board", async ({ page }) => {
  await winDeal(page, 894, 1);
  await closeDialog(page);
  await button(page, "Restart").click();
  await button(page, "Record").click();
  await button(page, /^Classic #894 Won/).click();
  await button(page, "Watch the par line").click();
  await expectStored(page, 894, { ended: null, advice: true });
});

test("a light that is switched off again before the board shows is no advice", async ({ page }) => {
  await openDeal(page, 1);
  await fromMenu(page, "Settings");
  for (const state of [true, false]) await dialog(page).getByLabel("Winnable light").setChecked(state);
  await closeDialog(page);
  await page.keyboard.press("d");
  await expectStored(page, 1, { undoPoint: 1, advice: false });
});
