import { expect, test } from "vitest";
import { decodeBackup, readBackup, writeBackup } from "../../src/game/backup";
import { withAdvice } from "../../src/game/game";
import { DEFAULT_SETTINGS } from "../../src/game/settings";
import { DRAW } from "../../src/rules/moves";
import { freshGame, givenUpGame, played, wonGame } from "../support/histories";

const BACKUP = {
  settings: { ...DEFAULT_SETTINGS, theme: "dark", changedAt: 5 },
  games: [wonGame(1), givenUpGame(2), played(freshGame(3), [DRAW])],
  unreadable: [{ version: 2, id: "from-the-future" }, "junk"],
};
const TEXT = writeBackup(BACKUP, 0);
const edited = (changes) => JSON.stringify({ ...JSON.parse(TEXT), ...changes });
const utf16 = (text) => Buffer.from(text, "utf16le");
const sortedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

test.each([
  ["as written", TEXT],
  ["on one line", edited({})],
  ["indented, with its keys sorted", JSON.stringify(JSON.parse(TEXT), sortedKeys, "\t")],
  ["with a byte order mark", `\ufeff${TEXT}`],
  ["with Windows line ends", TEXT.replaceAll("\n", "\r\n")],
  ["as UTF-16", utf16(`\ufeff${TEXT}`)],
  ["as UTF-16 with no mark", utf16(TEXT)],
  ["as big-endian UTF-16", utf16(`\ufeff${TEXT}`).swap16()],
  ["as big-endian UTF-16 with no mark", utf16(TEXT).swap16()],
  ["with curled quotes", TEXT.replace(/"([^"]*)"/g, "“$1”")],
  ["inside a message", `My games:\n\n${TEXT}\nSent from my phone`],
])("a backup reads back %s", (_, content) => {
  expect(readBackup(decodeBackup(Buffer.from(content)))).toEqual({ ok: true, value: BACKUP });
});

test("an untouched deal is left out, unless advice was taken on it", () => {
  const games = [freshGame(1), withAdvice(freshGame(2))];
  expect(readBackup(writeBackup({ ...BACKUP, games }, 0)).value.games).toEqual([games[1]]);
});

test("a damaged record that JSON cannot hold does not stop the export", () => {
  const text = writeBackup({ ...BACKUP, unreadable: [{ ms: 1n }, undefined] }, 0);
  expect(readBackup(text).value).toEqual({ ...BACKUP, unreadable: [] });
});

test("a backup cut off at any point is refused, as cut off once it has named itself", () => {
  const named = TEXT.indexOf('",');
  for (let length = 1; length < TEXT.trimEnd().length; length++) {
    const cause = length < named ? "not a Pyramid Solitaire backup" : "cut off";
    expect(readBackup(TEXT.slice(0, length)).problem, `${length} characters`).toContain(cause);
  }
});

test.each([
  ["an empty file", " \n", "empty"],
  ["prose", "Dear diary", "not a Pyramid Solitaire backup"],
  ["a JSON list", "[1, 2]", "not a Pyramid Solitaire backup"],
  ["another app's file", edited({ format: "spider" }), "not a Pyramid Solitaire backup"],
  ["a backup without its start", TEXT.slice(400), "cut off"],
  ["a newer backup", edited({ version: 2, games: "elsewhere" }), "newer version"],
  ["a backup with no version", edited({ version: undefined }), "which version"],
  ["a backup with no games list", edited({ games: {} }), "list of games"],
])("%s is refused with the cause", (_, text, cause) => {
  expect(readBackup(text)).toEqual({ ok: false, problem: expect.stringContaining(cause) });
});

test("a backup over 100 MB is refused", () => {
  expect(readBackup(TEXT.padEnd(100_000_001)).problem).toContain("over 100 MB");
});
