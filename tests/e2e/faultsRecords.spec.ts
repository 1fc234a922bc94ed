import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { longHistory, wonGame } from "../support/histories";
import {
  button,
  closeDialog,
  dialog,
  expectStored,
  expectWin,
  fromMenu,
  heading,
  openApp,
  openDeal,
  playMoves,
  status,
  storedValues,
  test,
} from "./support/app";
import {
  entryOf,
  expectFigures,
  expectStreak,
  nearlyWon,
  openProfile,
  profileWith,
  putEntries,
  seedProfile,
} from "./support/profile";
import { backupFile, importFile } from "./support/screens";

test.use({ serviceWorkers: "block" });

async function exportFile(page) {
  await fromMenu(page, "More", "Backup and restore");
  const download = page.waitForEvent("download");
  await button(dialog(page), "Export a file").click();
  const path = await (await download).path();
  await closeDialog(page);
  return { path, games: JSON.parse(readFileSync(path, "utf8")).games };
}

const { game, rest } = nearlyWon(7, 2);
const [key, record] = entryOf(game);

for (const [name, value, cause] of [
  ["with an impossible move", { ...record, actions: ["Ah+Ah"] }, "could not be read"],
  ["that is no record at all", "rubbish", "could not be read"],
  ["from a newer version", { ...record, version: 2 }, "came from a newer version of the app"],
]) {
  test(`a saved game ${name} is set aside untouched, and the rest load`, async ({ page }) => {
    await openProfile(page, [...profileWith(game, [wonGame(1), wonGame(2)]), [key, value]]);
    await expect(status(page)).toContainText(`1 saved game ${cause} and was set aside.`);
    await expectStreak(page, 2);
    await openDeal(page, 7);
    await page.keyboard.press("d");
    await expectStored(page, 7, { undoPoint: 1 });
    expect(await storedValues(page, key)).toEqual([value]);
    expect((await exportFile(page)).games).toContainEqual(value);
  });
}

test("a game whose record is damaged during play goes on, and the record stays", async ({ page }) => {
  await openProfile(page, profileWith(game));
  await putEntries(page, [[key, "rubbish"]]);
  await playMoves(page, rest.slice(0, 1));
  await expect(status(page)).toContainText("could not be read");
  await expectStored(page, 7, { undoPoint: record.undoPoint + 1 });
  await playMoves(page, rest.slice(1));
  await expectWin(page, 1);
  await openApp(page);
  await expectWin(page, 1);
  expect(await storedValues(page, key)).toEqual(["rubbish"]);
});

test("damaged totals, log, settings and notes cost no game", async ({ page }) => {
  await openProfile(page, profileWith(game, [wonGame(1), wonGame(2)]));
  await seedProfile(page, [
    ["cache:log:000000", [null, 7]],
    ["settings", { rules: "none", theme: 3 }],
    ["notes", "rubbish"],
  ]);
  await openApp(page);
  await expect(heading(page)).toContainText("Classic");
  await expectFigures(page, { Played: 2, "Win streak": 2 });
  await seedProfile(page, [["cache:totals", { version: 1, win: "many" }]]);
  await openApp(page);
  await expectStreak(page, 2);
});

test("9,000 wins move to a new phone, and importing twice doubles nothing", async ({
  page,
  browser,
  server,
}) => {
  test.slow();
  const history = longHistory(9000, 0);
  const figures = { Played: 9000, Won: 9000, "Win streak": 9000 };
  await openProfile(page, history.map(entryOf));
  const exported = await exportFile(page);

  const newPhone = await browser.newPage({ serviceWorkers: "block" });
  await openApp(newPhone, server.url);
  for (let time = 0; time < 2; time++) {
    await importFile(newPhone, exported.path);
    await closeDialog(newPhone);
    await expectFigures(newPhone, figures);
    await closeDialog(newPhone);
  }
  const lines = (records) => records.map((one) => JSON.stringify(one)).sort();
  const expected = lines(history.map((won) => won.record)).join();
  expect(lines((await exportFile(newPhone)).games).join() === expected).toBe(true);
  await newPhone.close();
});

test("a backup that is cut off changes nothing and says why", async ({ page }) => {
  await openProfile(page, profileWith(game, [wonGame(1)]));
  const file = backupFile(longHistory(5, 0));
  await fromMenu(page, "More", "Backup and restore");
  await dialog(page)
    .locator("input[type=file]")
    .setInputFiles({ ...file, buffer: file.buffer.subarray(0, 3000) });
  await expect(dialog(page).getByRole("status")).toContainText(/cut off.*Nothing was changed/);
  expect(await storedValues(page, "game:")).toHaveLength(2);
});
