import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeGames, mergeSettings } from "../../src/game/merge";
import { DEFAULT_SETTINGS } from "../../src/game/settings";
import { freshGame, momentAt } from "../support/histories";

const { record, position } = freshGame(1);
const copy = (changes) => ({ record: { ...record, ...changes }, position });
const endedAt = (at) => ({ ...momentAt(at), result: "loss" });

test.each([
  ["ended beats unfinished", { ended: endedAt(5) }, { revision: 99 }],
  ["the earlier end beats the later", { ended: endedAt(5) }, { ended: endedAt(6), revision: 99 }],
  ["the higher revision beats the lower", { revision: 10 }, { revision: 9, ms: 9000 }],
])("%s, from either side", (_, better, worse) => {
  expect(mergeGames([copy(better)], [copy(worse)])).toEqual([copy(better)]);
  expect(mergeGames([copy(worse)], [copy(better)])).toEqual([copy(better)]);
});

test("merging is a union by id: the same in any order, and nothing doubled", () => {
  const game = fc.record({
    id: fc.constantFrom("a", "b", "c"),
    ended: fc.option(fc.nat(1).map(endedAt), { freq: 2 }),
    revision: fc.nat(1),
    ms: fc.nat(1),
    hints: fc.nat(1),
  });
  const device = fc.array(game.map(copy), { maxLength: 4 });
  const merged = (...devices) =>
    devices.reduce(mergeGames, []).sort((one, other) => one.record.id.localeCompare(other.record.id));
  const property = fc.property(device, device, device, (a, b, c) => {
    const all = merged(a, b, c);
    for (const other of [merged(c, b, a), merged(b, merged(c, a)), merged(all, b, all)])
      expect(other).toEqual(all);
    const ids = (games) => games.map((each) => each.record.id);
    expect(ids(all)).toEqual([...new Set(ids([...a, ...b, ...c]))].sort());
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

test("the settings changed last stand, and a tie ends the same from either side", () => {
  const [dark, light, later] = [
    ["dark", 1],
    ["light", 1],
    ["contrast", 2],
  ].map(([theme, changedAt]) => ({ ...DEFAULT_SETTINGS, theme, changedAt }));
  expect([mergeSettings(dark, later), mergeSettings(later, dark)]).toEqual([later, later]);
  expect(mergeSettings(dark, light)).toBe(mergeSettings(light, dark));
});
