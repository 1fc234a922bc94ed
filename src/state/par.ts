/** Par is worked out in the background, then remembered. It can always be worked out again, so no backup holds it. */
import { type Game, startOf } from "../game/game";
import { loadValue, patchValue } from "../platform/database";
import { background } from "../platform/solverLane";
import { type Move, replay } from "../rules/moves";
import { parseMoves, writeDeck, writeMoves } from "../rules/notation";
import { isWon, type Position } from "../rules/position";

const searches = new Map<string, Promise<readonly Move[] | undefined>>();

async function findLine(key: string, start: Position): Promise<readonly Move[] | undefined> {
  const { line } = Object(await loadValue(key).catch(() => undefined));
  const remembered = typeof line === "string" ? parseMoves(line) : undefined;
  const end = remembered && replay(start, remembered);
  if (end && isWon(end)) return remembered;
  const par = await background.ask("par", start);
  if (par.kind !== "line") return undefined;
  patchValue(key, { line: writeMoves(par.moves) }).catch(() => {});
  return par.moves;
}

/** A shortest win; nothing where there is none, or it is not known. */
export function parLineFrom(start: Position): Promise<readonly Move[] | undefined> {
  const key = `par:${start.rules.code}:${writeDeck(start.deck)}`;
  const search =
    searches.get(key) ??
    findLine(key, start).catch(() => {
      searches.delete(key);
      return undefined;
    });
  searches.set(key, search);
  return search;
}

export const parOf = async (played: Game): Promise<number | undefined> =>
  (await parLineFrom(startOf(played)))?.length;
