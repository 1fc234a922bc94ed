import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { UPGRADES } from "../../src/game/format/upgrades";
import { gameKey } from "../../src/game/keys";
import { newDevice } from "../support/fakeDevice";
import { freshGame, played, wonGame } from "../support/histories";
import { lineOf } from "../support/playing";

const PROFILE = JSON.parse(readFileSync("tests/fixtures/profile-v1.json", "utf8"));
const BACKUP = readFileSync("tests/fixtures/backup-v1.json", "utf8");

async function openProfile(entries) {
  const device = newDevice({ time: Date.UTC(2026, 11, 21) });
  await device.put(entries);
  return { device, tab: await device.open() };
}

async function openBackup() {
  const opened = await openProfile([]);
  await opened.tab.restore(BACKUP);
  return opened;
}

function expectTheSamePlayer(tab) {
  expect(tab.record()).toMatchObject({ deal: 123, undoPoint: 10, ms: 95368 });
  expect(tab.library.totals.value).toMatchObject({ games: 6, win: 1, bestWin: 2, clean: 0, bestClean: 2 });
  expect(tab.library.totals.value.dailyRuns).toEqual([["2026-12-20", "2026-12-20"]]);
  expect(tab.preferences.settings.value).toMatchObject({
    theme: "dark",
    leftHanded: true,
    markPartners: true,
  });
  expect([tab.notices.warning.value, tab.own.logged]).toEqual([undefined, []]);
}

const WAYS_IN = [
  ["profile", () => openProfile(PROFILE)],
  ["profile without its cache", () => openProfile(PROFILE.filter(([key]) => !key.startsWith("cache:")))],
  ["backup", openBackup],
];

test.each(WAYS_IN)("a version 1 %s opens", async (_, open) => {
  expectTheSamePlayer((await open()).tab);
});

test.each(WAYS_IN)("a version 1 %s goes through a trial upgrade of every format", async (_, open) => {
  for (const [format, steps] of Object.entries(UPGRADES)) {
    const version = steps.length + 2;
    steps.push((stored) => ({ ...stored, version, upgraded: format }));
    onTestFinished(() => void steps.pop());
  }
  const { device, tab } = await open();
  expectTheSamePlayer(tab);
  tab.play.redo();
  const exported = JSON.parse(await tab.exportText());
  const isUpgraded = (format) => ({ version: UPGRADES[format].length + 1, upgraded: format });
  expect(exported).toMatchObject({ version: UPGRADES.backup.length + 1, settings: isUpgraded("settings") });
  expect(exported.games).toMatchObject(Array(7).fill(isUpgraded("game")));
  expect(await device.stored("game:3:123:")).toMatchObject([{ ...isUpgraded("game"), undoPoint: 11 }]);
  expect(await device.stored("notes")).toMatchObject([isUpgraded("notes")]);
});

const openVersion2 = {
  profile: () => openProfile(JSON.parse(readFileSync("tests/fixtures/profile-v2.json", "utf8"))),
  async backup() {
    const opened = await openProfile([]);
    await opened.tab.restore(readFileSync("tests/fixtures/backup-v2.json", "utf8"));
    await opened.device.settle();
    return opened;
  },
};

test.each(["profile", "backup"])("a version 2 %s opens, with its puzzles and rating", async (kind) => {
  const { tab } = await openVersion2[kind]();
  expect(await tab.puzzles.rated()).toMatchObject([
    { isSolved: true, after: 1033 },
    { isSolved: false, after: 984 },
  ]);
  expect(tab.puzzles.mistake.value.why.kind).toBe("shortage");
  expect(await tab.records.history()).toMatchObject([{ deal: 894, result: "win" }]);
  expect(await tab.records.unfinished()).toMatchObject([{ record: { deal: 123, undoPoint: 10 } }]);
  expect([tab.streak(), tab.notices.warning.value, tab.own.logged]).toEqual([1, undefined, []]);
});

test("fields and values that this version does not know survive a save, an export and an import", async () => {
  const { record } = played(freshGame(7), lineOf(7).slice(0, 3));
  const extras = {
    mood: "calm and warm",
    origin: { kind: "plain", from: "x" },
    started: { ...record.started, zone: 2 },
  };
  const { device, tab } = await openProfile([
    [`game:${gameKey(record)}`, { ...record, ...extras }],
    ["settings", { version: 9, theme: "sepia", volume: 11 }],
    ["notes", { version: 1, current: gameKey(record), tip: 3 }],
  ]);
  tab.preferences.choose({ sound: true });
  await tab.playMoves(lineOf(7).slice(3));
  const elsewhere = await openProfile([]);
  await elsewhere.tab.restore(await tab.exportText());
  for (const each of [device, elsewhere.device]) {
    expect(await each.stored("game:3:7:")).toMatchObject([{ ...extras, ended: { result: "win" } }]);
    expect(await each.stored("settings")).toMatchObject([{ volume: 11, sound: true }]);
  }
  expect(await device.stored("settings")).toMatchObject([{ version: 9, theme: "sepia" }]);
  expect(await device.stored("notes")).toMatchObject([{ tip: 3 }]);
});

const { record } = played(freshGame(7), lineOf(7).slice(0, -2));
const KEY = `game:${gameKey(record)}`;
const CURRENT = ["notes", { current: gameKey(record) }];
const WINS = [1, 2].map((deal) => wonGame(deal).record).map((won) => [`game:${gameKey(won)}`, won]);

test.each([
  ["an impossible move", { ...record, actions: ["Ah+Ah"] }, "damaged"],
  ["no record at all", "rubbish", "damaged"],
  ["a later version", { ...record, version: 99 }, "newer"],
  ["a way to play that is still to come", { ...record, origin: { kind: "marathon" } }, "newer"],
])("a saved game with %s is set aside untouched, and the rest load", async (_, value, problem) => {
  const { device, tab } = await openProfile([...WINS, CURRENT, [KEY, value]]);
  expect([tab.notices.warning.value, tab.streak()]).toEqual([{ problem, count: 1 }, 2]);
  await tab.follow("?deal=7");
  await tab.playMoves(lineOf(7).slice(0, 1));
  expect(await device.stored(KEY)).toEqual([value]);
  expect(JSON.parse(await tab.exportText()).games).toContainEqual(value);
});

test("a game whose record is damaged during play goes on, and the record stays", async () => {
  const { device, tab } = await openProfile([CURRENT, [KEY, record]]);
  await device.put([[KEY, "rubbish"]]);
  for (const move of lineOf(7).slice(-2)) await tab.playMoves([move]);
  expect(tab.notices.warning.value.problem).toBe("damaged");
  expect([(await device.open()).streak(), await device.stored(KEY)]).toEqual([1, ["rubbish"]]);
});

const DAMAGED_PAGES = [[[null, 7]], ['{"id":'], ["null,\n7,\n"], [""]];

test.each(DAMAGED_PAGES)("damaged totals, settings, notes and log (%j) cost no game", async (page) => {
  const { device } = await openProfile(WINS);
  await device.put([
    ["cache:log:000000", page],
    ["settings", { rules: "none", theme: 3 }],
    ["notes", "rubbish"],
  ]);
  const tab = await device.open();
  expect([tab.record().rules, (await tab.records.history()).length]).toEqual(["3", 2]);
  await device.put([["cache:totals", { version: 3, win: "many" }]]);
  expect((await device.open()).streak()).toBe(2);
});
