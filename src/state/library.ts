/** Stored games as the app sees them: what storage holds, overlaid with what it has not taken yet. */
import { signal } from "@preact/signals";
import type { Game } from "../game/game";
import { plural } from "../game/labels";
import { dealKey, gameKey } from "../game/record";
import { NO_TOTALS, type Totals } from "../game/streaks";
import type { Shelf } from "../platform/cache";
import { randomId } from "../platform/device";
import { loadDeal, loadGame, saveGame } from "../platform/gameStore";
import { tellOtherTabs } from "../platform/tabs";
import { warning } from "./notices";
import { queueWrite } from "./saving";

export const totals = signal<Totals>(NO_TOTALS);

/** Set when storage answers a save with another game to carry on with. */
export const replacement = signal<{ readonly of: Game; readonly by: Game } | undefined>(undefined);

const unsaved = new Map<string, { game: Game; baseRevision: number }>();
export const NO_SHELF: Shelf = { games: [], unreadable: [] };

export const unsavedGames = (): Game[] => [...unsaved.values()].map(({ game }) => game);

/** Saves a game that grew from `baseRevision`. */
export function keep(game: Game, baseRevision: number): void {
  const { id } = game.record;
  const entry = unsaved.get(id) ?? { game, baseRevision };
  entry.game = game;
  unsaved.set(id, entry);
  queueWrite(id, async () => {
    if (unsaved.get(id) !== entry) return;
    const written = entry.game;
    const saved = await saveGame(written, entry.baseRevision);
    if (saved.kind !== "saved" || entry.game === written) unsaved.delete(id);
    if (saved.kind === "saved") {
      if (saved.totals) totals.value = saved.totals;
      if (written.record.revision !== entry.baseRevision) tellOtherTabs();
      entry.baseRevision = written.record.revision;
    } else if (saved.kind === "stale") {
      replacement.value = { of: entry.game, by: saved.stored };
    } else {
      // The game goes on under a new id, so that the unreadable record stays as it is.
      const copy = { ...entry.game, record: { ...entry.game.record, id: randomId() } };
      warnOfUnreadable([{ problem: "damaged" }]);
      keep(copy, copy.record.revision);
      replacement.value = { of: entry.game, by: copy };
    }
  });
}

export function warnOfUnreadable(unreadable: readonly { readonly problem: "damaged" | "newer" }[]): void {
  if (unreadable.length === 0) return;
  const isNewer = unreadable.every(({ problem }) => problem === "newer");
  const cause = isNewer ? "came from a newer version of the app" : "could not be read";
  const verb = unreadable.length === 1 ? "was" : "were";
  warning.value = `${plural(unreadable.length, "saved game")} ${cause} and ${verb} set aside. The rest are safe.`;
}

/** The games of a shelf, with the unsaved ones that belong there. Storage that is down reads as empty. */
export async function gamesOn(shelf: Promise<Shelf>, belongs: (game: Game) => boolean): Promise<Game[]> {
  const waitingBefore = unsavedGames();
  const { games, unreadable } = await shelf.catch(() => NO_SHELF);
  warnOfUnreadable(unreadable);
  const latest = new Map(
    [...games, ...waitingBefore, ...unsavedGames()].map((game) => [game.record.id, game]),
  );
  return [...latest.values()].filter(belongs);
}

export const gamesOfDeal = (key: string): Promise<Game[]> =>
  gamesOn(loadDeal(key), ({ record }) => dealKey(record) === key);

export const gameWithKey = async (key: string): Promise<Game | undefined> =>
  (await gamesOn(loadGame(key), ({ record }) => gameKey(record) === key))[0];
