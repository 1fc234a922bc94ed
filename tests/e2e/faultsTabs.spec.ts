import { expect, type Page } from "@playwright/test";
import { winningLine } from "../support/lines";
import {
  button,
  closeDialog,
  dialog,
  expectStored,
  expectWin,
  heading,
  openApp,
  openDeal,
  playMoves,
  status,
  storedValues,
  switchSetting,
  test,
} from "./support/app";
import {
  boardOf,
  expectBoard,
  expectFigures,
  expectMoves,
  nearlyWon,
  openProfile,
  profileWith,
} from "./support/profile";

test.use({ serviceWorkers: "block" });

const cutOffTabs = (context) => context.addInitScript(() => delete window.BroadcastChannel);

async function secondTab(context, address = "./") {
  const tab = await context.newPage();
  await openApp(tab, address);
  return tab;
}

for (const canTalk of [true, false]) {
  test.describe(canTalk ? "two tabs" : "two tabs without BroadcastChannel", () => {
    test.beforeEach(({ context }) => canTalk || cutOffTabs(context));

    test("neither wipes the other's win or settings", async ({ page, context }) => {
      const [one, other] = [nearlyWon(7), nearlyWon(8)];
      await openProfile(page, profileWith(one.game, [other.game]));
      const tab = await secondTab(context, "./?deal=8");
      await switchSetting(page, "Hide the clock and score");
      await switchSetting(tab, "Sound");
      await playMoves(page, one.rest);
      await expectWin(page, 1);
      await playMoves(tab, other.rest);
      await expectWin(tab, 2);
      expect(await storedValues(page, "settings")).toMatchObject([{ hideClock: true, sound: true }]);
      await closeDialog(page);
      await expectFigures(page, { Played: 2, Won: 2, "Win streak": 2 });
    });
  });
}

test("a second tab follows the moves of the first", async ({ page, context }) => {
  await openDeal(page, 7);
  await expectStored(page, 7, { undoPoint: 0 });
  const tab = await secondTab(context, "./?deal=7");
  await playMoves(page, winningLine(7).slice(0, 5));
  await expectMoves(page, 5);
  await expectBoard(tab, await boardOf(page));
  await expect(status(tab)).toContainText("played further in another window");
});

test("a reload returns to the tab's own game, and a new tab to the last played", async ({
  page,
  context,
}) => {
  await openDeal(page, 7);
  const tab = await secondTab(context, "./?deal=8");
  await expect(tab).toHaveURL(/\/$/);
  await expect(heading(await secondTab(context))).toHaveText("Classic #8");
  await page.reload();
  await expect(heading(page)).toHaveText("Classic #7");
});

test.describe("a stale tab", () => {
  const { game, rest } = nearlyWon(7, 4);
  let stale: Page;

  test.beforeEach(async ({ page, context }) => {
    await cutOffTabs(context);
    await openProfile(page, profileWith(game));
    stale = await context.newPage();
    // With its clock stopped, the tab learns nothing until it is played in.
    await stale.addInitScript(() => Object.assign(performance, { now: () => 0 }));
    await openApp(stale);
  });

  test("cannot overwrite a later position", async ({ page }) => {
    await playMoves(page, rest.slice(0, 3));
    await expectStored(page, 7, { undoPoint: game.record.undoPoint + 3 });
    await button(stale, "Undo").click();
    await expect(status(stale)).toContainText("played further in another window");
    await expectBoard(stale, await boardOf(page));
    await expectStored(page, 7, { undoPoint: game.record.undoPoint + 3, undos: 0 });
  });

  test("cannot give up a game that was won", async ({ page }) => {
    await playMoves(page, rest);
    await expectWin(page, 1);
    await button(stale, "New game").click();
    await button(dialog(stale), "Give up").click();
    await expect(status(stale)).toContainText("This game is over");
    await expectFigures(stale, { Played: 1, Won: 1, "Win streak": 1 });
  });
});
