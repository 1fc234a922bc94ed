/** Figures derived from the game records, written in the same transaction as them and rebuilt when in doubt. */
import { type Game, isUnderWay, readGame } from "../game/game";
import { gameKey } from "../game/record";
import { NO_TOTALS, type Totals, totalsOf } from "../game/streaks";
import { type Summary, summariesOf } from "../game/summary";
import { read, readAll, startingWith } from "./database";

export const GAMES = "game:";
export const UNFINISHED = "cache:unfinished:";
export const LOG = "cache:log:";
const TOTALS = "cache:totals";
/** Raise this when a summary or a total changes shape or meaning. */
const CACHE_VERSION = 1;
/** Ending a game rewrites one page of the log, so that its cost does not grow with the history. */
const PAGE_SIZE = 200;

export interface Shelf {
  readonly games: Game[];
  /** Damaged or newer records. They stay where they are, and nothing writes over them. */
  readonly unreadable: { readonly value: unknown; readonly problem: "damaged" | "newer" }[];
}

export function shelfOf(values: readonly unknown[]): Shelf {
  const shelf: Shelf = { games: [], unreadable: [] };
  for (const value of values) {
    const game = readGame(value);
    if (game.ok) shelf.games.push(game.value);
    else shelf.unreadable.push({ value, problem: game.problem });
  }
  return shelf;
}

const pageKey = (index: number): string => LOG + String(Math.floor(index / PAGE_SIZE)).padStart(6, "0");

function writeTotals(store: IDBObjectStore, totals: Totals): void {
  store.put({ ...totals, version: CACHE_VERSION }, TOTALS);
}

export function markUnfinished(store: IDBObjectStore, game: Game): void {
  const key = gameKey(game.record);
  if (isUnderWay(game)) store.put(key, UNFINISHED + key);
  else store.delete(UNFINISHED + key);
}

export function writeCache(store: IDBObjectStore, games: readonly Game[]): Totals {
  store.delete(startingWith("cache:"));
  for (const game of games.filter(isUnderWay)) markUnfinished(store, game);
  const history = summariesOf(games);
  for (let index = 0; index < history.length; index += PAGE_SIZE) {
    store.put(history.slice(index, index + PAGE_SIZE), pageKey(index));
  }
  const totals = totalsOf(history);
  writeTotals(store, totals);
  return totals;
}

export const rebuildCache = async (store: IDBObjectStore): Promise<Totals> =>
  writeCache(store, shelfOf(await readAll(store, GAMES)).games);

/** The stored totals, if they are whole and of this version. */
export async function cachedTotals(store: IDBObjectStore): Promise<Totals | undefined> {
  const stored = Object(await read(store, TOTALS));
  const isWhole = Object.keys(NO_TOTALS).every((name) => Number.isInteger(stored[name]) && stored[name] >= 0);
  return isWhole && stored.version === CACHE_VERSION ? stored : undefined;
}

export async function appendToCache(store: IDBObjectStore, summary: Summary, totals: Totals): Promise<void> {
  const key = pageKey(totals.games - 1);
  const page = await read(store, key);
  store.put([...(Array.isArray(page) ? page : []), summary], key);
  writeTotals(store, totals);
}
