import type { Card } from "../../rules/cards";
import type { Position } from "../../rules/position";
import { partnersOf } from "../../rules/selection";
import { type Box, centreOf } from "./layout";
import type { Placement, Placements } from "./placements";

/** In the target's own size, centre to centre. A partner attracts from further away, but not from its neighbour's middle. */
const PARTNER_REACH = 0.9;
const OTHER_REACH = 0.6;

/** The card that a dragged card was dropped on, if any. */
export function dropTarget(
  position: Position,
  placements: Placements,
  card: Card,
  dropped: Box,
): Card | undefined {
  const from = centreOf(dropped);
  const distanceTo = (other: Card): number => {
    const { box } = placements.get(other) as Placement;
    return Math.hypot((centreOf(box).x - from.x) / box.width, (centreOf(box).y - from.y) / box.height);
  };
  const nearest = (cards: Card[], reach: number): Card | undefined =>
    cards
      .filter((other) => distanceTo(other) < Math.min(reach, distanceTo(card)))
      .sort((one, other) => distanceTo(one) - distanceTo(other))[0];
  const inPlay = [...placements.keys()].filter((other) => placements.get(other)?.standing === "inPlay");
  return nearest(partnersOf(position, card), PARTNER_REACH) ?? nearest(inPlay, OTHER_REACH);
}
