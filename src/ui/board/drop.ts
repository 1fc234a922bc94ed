import type { Card } from "../../rules/cards";
import { type Position, playableCards } from "../../rules/position";
import { partnersOf } from "../../rules/selection";
import { type Box, distanceBetween } from "./layout";
import type { Placements } from "./placements";

/** In card widths, centre to centre. A partner attracts from further away than any other card. */
const PARTNER_REACH = 1.5;
const OTHER_REACH = 0.6;

/** The card that a dragged card was dropped on, if any. */
export function dropTarget(
  position: Position,
  placements: Placements,
  card: Card,
  dropped: Box,
): Card | undefined {
  const distanceTo = (other: Card): number => distanceBetween(dropped, placements.get(other)?.box ?? dropped);
  const nearest = (cards: Card[], reach: number): Card | undefined =>
    cards
      .filter((other) => distanceTo(other) < Math.min(reach * dropped.width, distanceTo(card)))
      .sort((one, other) => distanceTo(one) - distanceTo(other))[0];
  return nearest(partnersOf(position, card), PARTNER_REACH) ?? nearest(playableCards(position), OTHER_REACH);
}
