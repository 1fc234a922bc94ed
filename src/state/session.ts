/** The game on the board, and the one way to change it. */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Game, withTime } from "../game/game";
import { gameKey } from "../game/record";
import { totalsAfter } from "../game/streaks";
import { type Summary, summarise } from "../game/summary";
import { isDeadEnd } from "../rules/moves";
import type { Position } from "../rules/position";
import { keep, totals } from "./library";
import { hush } from "./notices";
import { notes, remember } from "./preferences";

export const game = signal<Game | undefined>(undefined);
export const position: ReadonlySignal<Position | undefined> = computed(() => game.value?.position);
/** The other ended games of the deal on the board, oldest first. */
export const attempts = signal<readonly Summary[]>([]);

const isStuck = computed(() => position.value !== undefined && isDeadEnd(position.value));
export const atDeadEnd: ReadonlySignal<boolean> = computed(() => isStuck.value && !game.value?.record.ended);

/** When the clock last agreed with the game's record; absent while it is stopped. */
let runningSince: number | undefined;

export const playingTime = (): number =>
  (game.peek()?.record.ms ?? 0) + (runningSince === undefined ? 0 : performance.now() - runningSince);

export function setClockRunning(running: boolean): void {
  saveClock();
  runningSince = running ? performance.now() : undefined;
}

function markAsCurrent({ record }: Game): void {
  if (notes.peek().current !== gameKey(record)) remember({ current: gameKey(record) });
}

/** Applies a change to the game, with the clock brought up to date, and saves it. */
export function commit(change: (game: Game) => Game): void {
  const before = game.peek();
  if (!before) return;
  const after = change(withTime(before, playingTime()));
  if (after === before) return;
  if (runningSince !== undefined) runningSince += after.record.ms - before.record.ms;
  const ending = summarise(after);
  batch(() => {
    if (after.position !== before.position) hush();
    if (ending) totals.value = totalsAfter(totals.peek(), ending, attempts.peek());
    game.value = after;
    keep(after, before.record.revision);
    if (after.record.revision !== before.record.revision) markAsCurrent(after);
  });
}

export const saveClock = (): void => commit((current) => current);

/** Puts a game on the board as it is, without saving it. */
export function adopt(next: Game): void {
  if (runningSince !== undefined) runningSince = performance.now();
  game.value = next;
}

export function putOnBoard(next: Game, earlier: readonly Summary[]): void {
  saveClock();
  batch(() => {
    hush();
    adopt(next);
    attempts.value = earlier.filter(({ id }) => id !== next.record.id);
    markAsCurrent(next);
  });
}
