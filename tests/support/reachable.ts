import { applyMove, legalMoves, type Move } from "../../src/rules/moves";
import type { Position } from "../../src/rules/position";
import { below, seededStream } from "../../src/rules/shuffle";
import { positionKey } from "./exhaustive";

/** Every position that the allowed moves lead to, the start included. Only for small positions. */
export function reachable(start: Position, isAllowed: (move: Move) => boolean = () => true): Position[] {
  const found = new Map([[positionKey(start), start]]);
  for (const position of found.values()) {
    for (const move of legalMoves(position).filter(isAllowed)) {
      const next = applyMove(position, move);
      if (!found.has(positionKey(next))) found.set(positionKey(next), next);
    }
  }
  return [...found.values()];
}

/** Seeded legal moves, until none is left or a long game has been played. */
export function randomLine(start: Position, seed: number): Move[] {
  const stream = seededStream(seed);
  const line: Move[] = [];
  for (let position = start; line.length < 90; position = applyMove(position, line.at(-1))) {
    const legal = legalMoves(position);
    if (legal.length === 0) break;
    line.push(legal[below(stream, legal.length)]);
  }
  return line;
}
