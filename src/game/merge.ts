/** Merging picks by a total order, so the result is the same in any order and nothing is doubled. */
import type { Game } from "./game";
import type { Settings } from "./settings";

const byContent = (one: object, other: object): number => {
  const [oneText, otherText] = [JSON.stringify(one), JSON.stringify(other)];
  return Number(oneText > otherText) - Number(oneText < otherText);
};

function outranks({ record: one }: Game, { record: other }: Game): boolean {
  const order =
    Number(one.ended !== null) - Number(other.ended !== null) ||
    (other.ended?.at ?? 0) - (one.ended?.at ?? 0) ||
    one.revision - other.revision ||
    one.ms - other.ms ||
    byContent(one, other);
  return order > 0;
}

/** A union by id. Where two copies are equal, the one in `own` is kept. */
export function mergeGames(own: readonly Game[], incoming: readonly Game[]): Game[] {
  const byId = new Map<string, Game>();
  for (const game of [...own, ...incoming]) {
    const kept = byId.get(game.record.id);
    if (!kept || outranks(game, kept)) byId.set(game.record.id, game);
  }
  return [...byId.values()];
}

export const mergeSettings = (own: Settings, incoming: Settings): Settings =>
  (incoming.changedAt - own.changedAt || byContent(incoming, own)) > 0 ? incoming : own;
