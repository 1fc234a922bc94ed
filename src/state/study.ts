/** Reviews and solutions: the coach away from the live board. */
import { type Game, lineOf, play, revised, rewindBefore, startOf, withAdvice } from "../game/game";
import { dealLabel } from "../game/labels";
import { dealKey } from "../game/record";
import { hadAdvice } from "../game/streaks";
import { now } from "../platform/device";
import { foreground } from "../platform/solverLane";
import type { Move } from "../rules/moves";
import type { Position } from "../rules/position";
import type { Hint, Review } from "../solver/answers";
import { gamesOfDeal, keep } from "./library";
import { say } from "./notices";
import { nextAttempt } from "./opening";
import { playMove } from "./play";
import { closeAllScreens, openScreen } from "./screens";
import { commit, game } from "./session";

export const isWinnableFrom = (position: Position): Promise<boolean> => foreground.ask("winnable", position);
export const hintAt = (position: Position): Promise<Hint | undefined> => foreground.ask("hint", position);
export const coachLineFrom = (position: Position): Promise<Move[] | undefined> =>
  foreground.ask("coachLine", position);
export const reviewOf = (played: Game): Promise<Review> =>
  foreground.ask("review", startOf(played), lineOf(played));

function change(target: Game, how: (game: Game) => Game): void {
  if (target.record.id === game.peek()?.record.id) commit(how);
  else keep(how(target), target.record.revision);
}

/**
 * An ended game never changes, so advice about it is noted on the deal's other games: as advice on one
 * that is on the board or under way, or on the next attempt, which then cannot extend the clean streak.
 */
async function noteAdviceAbout(studied: Game): Promise<void> {
  if (!studied.record.ended) return change(studied, withAdvice);
  const games = await gamesOfDeal(dealKey(studied.record));
  const markStudied = (target: Game): Game => revised(target, { studied: true });
  const waiting = games.filter(({ record }) => !record.ended);
  const isInHand = ({ record }: Game): boolean =>
    record.started !== null || record.id === game.peek()?.record.id;
  for (const target of waiting) change(target, isInHand(target) ? withAdvice : markStudied);
  const isSettled = games.some(({ record }) => record.ended?.result === "win" || hadAdvice(record));
  if (waiting.length === 0 && !isSettled) change(await nextAttempt(studied), markStudied);
}

export function openReview(played: Game): void {
  void noteAdviceAbout(played);
  openScreen({ name: "review", game: played });
}

export function showSolution(played: Game, start: Position, line: "coach" | "par"): void {
  void noteAdviceAbout(played);
  openScreen({ name: "solution", start, line, title: dealLabel(played.record) });
}

/** From the position on the board if it can still be won, and otherwise from the start. */
export async function showSolutionOnBoard(current: Game): Promise<void> {
  const start = (await isWinnableFrom(current.position)) ? current.position : startOf(current);
  closeAllScreens();
  showSolution(current, start, "coach");
}

/** Carries a better move, found in the review of the game on the board, into that game. */
export function resumeWith(moveIndex: number, move: Move): void {
  closeAllScreens();
  commit((current) => {
    // The move can lie inside an action, between automatic Kings.
    const rewound = rewindBefore(current, moveIndex);
    const kings = lineOf(current).slice(lineOf(rewound).length, moveIndex);
    return kings.reduce((before, earlier) => play(before, earlier, now()), rewound);
  });
  playMove(move);
  say("That works. Play on from here.");
}
