import { applyMove, legalMoves, type Move } from "../rules/moves";
import { isWon, type Position } from "../rules/position";

/** A line that wins from this position, or nothing when there is none. */
export function solve(start: Position): Move[] | undefined {
  const seen = new Set<string>();
  const search = (position: Position): Move[] | undefined => {
    if (isWon(position)) return [];
    const trip = position.rules.trips === Infinity ? 0 : position.trip;
    const key = `${position.pyramid} ${trip} ${String.fromCharCode(...position.waste, 99, ...position.stock)}`;
    if (seen.has(key)) return undefined;
    seen.add(key);
    for (const move of legalMoves(position)) {
      const rest = search(applyMove(position, move));
      if (rest) return [move, ...rest];
    }
    return undefined;
  };
  return search(start);
}

export const isWinnable = (position: Position): boolean => solve(position) !== undefined;
