import { applyMove, legalRemovals, stockMove } from "../../src/rules/moves";
import { isWon, type Position } from "../../src/rules/position";
import { below, type Stream } from "../../src/rules/shuffle";

/**
 * A second model player, to check grades against. It shares no code or taste with the one that grades: it
 * plays through the real engine, takes any removal on offer at random, and overlooks them one time in twenty.
 */
export function casualPlayerWins(start: Position, stream: Stream): boolean {
  const patience = 8;
  let position = start;
  while (!isWon(position) && position.trip <= patience) {
    const removals = legalRemovals(position);
    const turn = stockMove(position);
    const takes = removals.length > 0 && (!turn || below(stream, 20) > 0);
    const move = takes ? removals[below(stream, removals.length)] : turn;
    if (!move) return false;
    position = applyMove(position, move);
  }
  return isWon(position);
}
