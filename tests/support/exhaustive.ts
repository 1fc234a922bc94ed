/** Searches that prune nothing and move only through the real engine: slow, and plainly right. */
import { applyMove, legalMoves, type Move, replay } from "../../src/rules/moves";
import { isWon, type Position } from "../../src/rules/position";

/** With unlimited trips the trip's number changes nothing, and would make the search endless. */
export const positionKey = ({ rules, pyramid, trip, waste, stock }: Position): string =>
  `${pyramid} ${rules.trips === Infinity ? 0 : trip} ${String.fromCharCode(...waste, 99, ...stock)}`;

/** The fewest moves that win, by breadth-first search; nothing if no line wins. */
export function fewestMoves(start: Position): number | undefined {
  const seen = new Set([positionKey(start)]);
  for (let level = [start], moves = 0; level.length > 0; moves++) {
    if (level.some(isWon)) return moves;
    level = level
      .flatMap((position) => legalMoves(position).map((move) => applyMove(position, move)))
      .filter((position) => seen.size < seen.add(positionKey(position)).size);
  }
  return undefined;
}

export function canWinExhaustively(position: Position, seen = new Set<string>()): boolean {
  if (isWon(position)) return true;
  if (seen.size === seen.add(positionKey(position)).size) return false;
  return legalMoves(position).some((move) => canWinExhaustively(applyMove(position, move), seen));
}

/** True if every move is legal and the last one wins. */
export function lineWins(start: Position, moves: readonly Move[]): boolean {
  const end = replay(start, moves);
  return end !== undefined && isWon(end);
}
