/** Reading and writing one game or one deal. Nothing here grows with the size of the history. */
import { type Game, readGame } from "../game/game";
import { dealKey, gameKey } from "../game/record";
import { type Totals, totalsAfter } from "../game/streaks";
import { summariesOf, summarise } from "../game/summary";
import {
  appendToCache,
  cachedTotals,
  GAMES,
  markUnfinished,
  rebuildCache,
  type Shelf,
  shelfOf,
} from "./cache";
import { read, readAll, transact } from "./database";

/** The game with this `gameKey`: a shelf of one, or an empty one. */
export const loadGame = (key: string): Promise<Shelf> =>
  transact("readonly", async (store) => {
    const value = await read(store, GAMES + key);
    return shelfOf(value === undefined ? [] : [value]);
  });

const readDeal = async (store: IDBObjectStore, key: string): Promise<Shelf> =>
  shelfOf(await readAll(store, `${GAMES}${key}:`));

/** Every game with this `dealKey`. */
export const loadDeal = (key: string): Promise<Shelf> =>
  transact("readonly", (store) => readDeal(store, key));

export const loadTotals = async (): Promise<Totals> =>
  (await transact("readonly", cachedTotals)) ?? transact("readwrite", rebuildCache);

export type Saved =
  | { readonly kind: "saved"; readonly totals?: Totals }
  /** Another tab got further first; `stored` is its game. */
  | { readonly kind: "stale"; readonly stored: Game }
  /** What is stored under this game's key can no longer be read, and is left untouched. */
  | { readonly kind: "unreadable" };

async function writeEnding(store: IDBObjectStore, game: Game): Promise<Totals> {
  const before = (await cachedTotals(store)) ?? (await rebuildCache(store));
  const earlier = summariesOf((await readDeal(store, dealKey(game.record))).games);
  const { ended } = game.record;
  // A clock that was set back must not reorder the streak.
  const record = { ...game.record, ended: ended && { ...ended, at: Math.max(ended.at, before.lastEnd + 1) } };
  const summary = summarise({ ...game, record });
  if (!summary) throw new Error("This game has not ended");
  const totals = totalsAfter(before, summary, earlier);
  store.put(record, GAMES + gameKey(record));
  await appendToCache(store, summary, totals);
  return totals;
}

/** Writes a game unless storage has moved on from `baseRevision`, the revision that it grew from. */
export const saveGame = (game: Game, baseRevision: number): Promise<Saved> =>
  transact("readwrite", async (store): Promise<Saved> => {
    let { record } = game;
    const key = GAMES + gameKey(record);
    const value = await read(store, key);
    if (value !== undefined) {
      const stored = readGame(value);
      if (!stored.ok) return { kind: "unreadable" };
      const { ended, revision, ms } = stored.value.record;
      // No position is later than a win.
      if (ended || (revision !== baseRevision && record.ended?.result !== "win")) {
        return { kind: "stale", stored: stored.value };
      }
      record = { ...record, ms: Math.max(ms, record.ms) };
    }
    markUnfinished(store, game);
    if (record.ended) return { kind: "saved", totals: await writeEnding(store, { ...game, record }) };
    store.put(record, key);
    return { kind: "saved" };
  });
