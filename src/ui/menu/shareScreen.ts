import type { Game } from "../../game/game";
import { dealLabel } from "../../game/labels";
import { dealQuery, tournamentQuery } from "../../game/links";
import { roundOf } from "../../game/record";
import type { Screen } from "../../state/screens";

/** Shares a game's deal, or the whole tournament that it is a round of. */
export function shareScreen({ record }: Game): Screen {
  const round = roundOf(record);
  if (!round) return { name: "share", title: dealLabel(record), query: dealQuery(record) };
  const title = `${round.rounds} rounds from ${dealLabel({ ...record, deal: round.first })}`;
  return { name: "share", title, query: tournamentQuery(record.rules, round) };
}
