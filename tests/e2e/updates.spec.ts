import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { wonGame } from "../support/histories";
import { winningLine } from "../support/lines";
import {
  button,
  closeDialog,
  dialog,
  expectStored,
  expectWin,
  fromMenu,
  heading,
  openApp,
  playMoves,
  stock,
} from "./support/app";
import { removeFolder, temporaryFolder, test, untilCached } from "./support/device";
import {
  boardOf,
  expectBoard,
  expectFigures,
  expectStreak,
  nearlyWon,
  openProfile,
  profileWith,
} from "./support/profile";
import { BUILT_APP } from "./support/server";

// One worker runs them all, so that the second version is built once.
test.describe.configure({ mode: "default" });

const { game, rest } = nearlyWon(7, 4);
const PROFILE = profileWith(game, [wonGame(1)]);
let nextVersion: string;

test.beforeAll(() => {
  nextVersion = temporaryFolder();
  const config = "tests/e2e/support/nextVersion.config.ts";
  const command = ["node_modules/vite/bin/vite.js", "build", "--config", config, "--outDir", nextVersion];
  execFileSync(process.execPath, command, { stdio: "pipe" });
  const workerOf = (folder) => readdirSync(join(folder, "assets")).find((name) => name.includes(".worker-"));
  expect(workerOf(nextVersion)).not.toBe(workerOf(BUILT_APP));
});
test.afterAll(() => removeFolder(nextVersion));

const isNext = (page) => page.evaluate(() => Boolean(window.isNext));
const lookForUpdate = (page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

async function untilNext(page) {
  await page.waitForFunction(() => window.isNext);
  await expect(stock(page)).toBeVisible();
}

async function untilUpdateWaits(page) {
  await fromMenu(page);
  await expect(button(dialog(page), /^Update now/)).toBeVisible();
  await closeDialog(page);
}

async function expectHint(page) {
  await button(page, "Hint").click();
  await expect(page.locator("[data-hinted]").first()).toBeVisible();
}

test("on a first visit it waits through the game and its result, then takes over", async ({ page, host }) => {
  await openProfile(page, PROFILE, host.url);
  await untilCached(page);
  host.publish(nextVersion);
  await lookForUpdate(page);
  await untilUpdateWaits(page);
  await expectHint(page);
  await playMoves(page, rest);
  await expectWin(page, 2);
  expect(await isNext(page)).toBe(false);

  await button(dialog(page), "Next deal").click();
  await untilNext(page);
  await expect(heading(page)).not.toHaveText("Classic #7");
  await host.stop();
  await openApp(page, `${host.url}?deal=31`);
  expect(await isNext(page)).toBe(true);
  await expectHint(page);
  await expectFigures(page, { Played: 2, "Win streak": 2 });
});

test("a reload in mid-game keeps the old version; when asked, both tabs move on in place", async ({
  page,
  context,
  host,
}) => {
  await openProfile(page, PROFILE, host.url);
  await untilCached(page);
  const tab = await context.newPage();
  await openApp(tab, `${host.url}?deal=8`);
  await playMoves(tab, winningLine(8).slice(0, 3));
  host.publish(nextVersion);
  await lookForUpdate(page);
  await untilUpdateWaits(tab);
  await playMoves(page, rest.slice(0, 1));
  await untilUpdateWaits(page);
  const boards = [await boardOf(page), await boardOf(tab)];
  await expectStored(page, 7, { undoPoint: game.record.undoPoint + 1 });
  await page.reload();
  await expectBoard(page, boards[0]);
  expect(await isNext(page)).toBe(false);

  await fromMenu(page, "Update now");
  for (const [index, each] of [page, tab].entries()) {
    await untilNext(each);
    await expectBoard(each, boards[index]);
    await expectStreak(each, 1);
    await expectHint(each);
  }
});

test("an idle tab does not update while another is in mid-game", async ({ page, context, host }) => {
  await openProfile(page, PROFILE, host.url);
  await untilCached(page);
  const idle = await context.newPage();
  await openApp(idle, `${host.url}?deal=8`);
  await button(idle, "Dismiss").click();
  host.publish(nextVersion);
  await lookForUpdate(idle);
  const waitingTabs = () => idle.evaluate(async () => (await navigator.locks.query()).pending.length);
  await expect.poll(waitingTabs).toBe(1);
  await playMoves(page, rest);
  await expectWin(page, 2);
  expect([await isNext(page), await isNext(idle)]).toEqual([false, false]);

  await page.close();
  await untilNext(idle);
  await expect(heading(idle)).toHaveText("Classic #8");
  await expectStreak(idle, 2);
});

test("an app left open looks for a new version when it comes back into view", async ({ page, host }) => {
  await page.clock.install();
  await openApp(page, `${host.url}?deal=8`);
  await untilCached(page);
  host.publish(nextVersion);
  await page.clock.fastForward("02:00:00");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await untilNext(page);
  await expect(heading(page)).toHaveText("Classic #8");
});
