import { applyMove, legalRemovals, type Move, removal, sameMove, stockMove } from "../rules/moves";
import { isWon, type Position } from "../rules/position";
import { Layout } from "./layout";
import { Search } from "./search";

let latest: Search | undefined;

/** Questions come in runs about one deal, so the latest deal's search and all it has proven are kept. */
function searchFor({ rules, deck }: Position): Search {
  const known = latest?.layout;
  if (!latest || known?.rules.code !== rules.code || known.deck.some((card, place) => card !== deck[place])) {
    latest = new Search(new Layout(rules, [...deck]));
  }
  return latest;
}

export const isWinnable = (position: Position): boolean => searchFor(position).isWinnable(position);

/** A line that wins from this position, or nothing when there is none. */
export function solve(start: Position): Move[] | undefined {
  const search = searchFor(start);
  if (!search.isWinnable(start)) return undefined;
  const pairs = search.winningPairs().map((cards) => removal(...cards));
  const line: Move[] = [];
  for (let position = start, next = 0; !isWon(position); ) {
    const removals = legalRemovals(position);
    const king = removals.find(({ cards }) => cards.length === 1);
    const move = king ?? removals.find((pair) => sameMove(pair, pairs[next])) ?? stockMove(position);
    if (!move) throw new Error("The solver's line cannot be played");
    if (move.kind === "remove" && !king) next++;
    line.push(move);
    position = applyMove(position, move);
  }
  return line;
}
