/** Reading and writing the whole history: statistics, backups and erasing. */

import { promisifyRequest } from "idb-keyval";
import type { Game } from "../game/game";
import { mergeGames } from "../game/merge";
import { gameKey } from "../game/record";
import type { Totals } from "../game/streaks";
import type { Summary } from "../game/summary";
import { cachedTotals, GAMES, LOG, rebuildCache, type Shelf, shelfOf, UNFINISHED, writeCache } from "./cache";
import { read, readAll, startingWith, transact } from "./database";

const SET_ASIDE = "aside:";

const isSummary = (value: unknown): value is Summary => {
  const { tally, origin, dealKey, endedOn, startedOn } = Object(value);
  return Boolean(tally && origin) && [dealKey, endedOn, startedOn].every((text) => typeof text === "string");
};

async function readLog(store: IDBObjectStore): Promise<Summary[] | undefined> {
  const log = (await readAll(store, LOG)).flat();
  return log.length === (await cachedTotals(store))?.games && log.every(isSummary) ? log : undefined;
}

/** Every ended game, oldest first. */
export const loadHistory = async (): Promise<Summary[]> =>
  (await transact("readonly", readLog)) ??
  transact("readwrite", async (store) => {
    await rebuildCache(store);
    return (await readLog(store)) ?? [];
  });

export const loadUnfinished = (): Promise<Shelf> =>
  transact("readonly", async (store) => {
    const keys = await readAll(store, UNFINISHED);
    const values = await Promise.all(keys.map((key) => read(store, GAMES + key)));
    return shelfOf(values.filter((value) => value !== undefined));
  });

export async function loadEverything(): Promise<Shelf> {
  const values = await transact("readonly", (store) =>
    Promise.all([readAll(store, GAMES), readAll(store, SET_ASIDE)]),
  );
  return shelfOf(values.flat());
}

/** Merges games into storage in one transaction, so that a failed import changes nothing. */
export const importGames = (incoming: readonly Game[]): Promise<Totals> =>
  transact("readwrite", async (store) => {
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(startingWith(GAMES))),
      readAll(store, GAMES),
    ]);
    const own = shelfOf(values).games;
    const ownKeys = new Set(own.map(({ record }) => GAMES + gameKey(record)));
    const stored = new Map(keys.map((key, index) => [key, values[index]]));
    const merged = mergeGames(own, incoming);
    const [before, after] = [new Set(own), new Set(merged)];
    for (const game of own) if (!after.has(game)) store.delete(GAMES + gameKey(game.record));
    for (const game of merged) {
      if (before.has(game)) continue;
      const key = GAMES + gameKey(game.record);
      // A backup can hold the good copy of a damaged record; the damaged one is still kept.
      if (stored.has(key) && !ownKeys.has(key)) store.put(stored.get(key), SET_ASIDE + key);
      store.put(game.record, key);
    }
    return writeCache(store, merged);
  });

export const eraseGames = (): Promise<Totals> =>
  transact("readwrite", async (store) => {
    store.delete(startingWith(GAMES));
    store.delete(startingWith(SET_ASIDE));
    return writeCache(store, []);
  });
