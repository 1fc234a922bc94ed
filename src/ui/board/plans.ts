/** The two ways to share a room between the pyramid and the piles, and how large each lets the cards be. */
import { ROW_COUNT } from "../../rules/pyramid";
import type { BoardLayout, Room } from "./layout";

/** From one card to the next in a row, in card widths. */
export const PITCH = 1.06;
const WIDEST_CARD = 190;

/** From the tightest cut, at 0, to the roomiest, at 1. A row's step always leaves the rank above in view. */
export function cut(ease: number, rows: number): { tall: number; step: number; pyramid: number } {
  const tall = 1.36 + 0.16 * ease;
  const step = 0.6 + 0.52 * ease;
  return { tall, step, pyramid: tall + (rows - 1) * step };
}

function largestEase(fits: (ease: number) => boolean): number {
  let ease = 1;
  while (ease > 0.01 && !fits(ease)) ease -= 0.02;
  return Math.max(0, ease);
}

export interface Plan {
  readonly isBeside: boolean;
  readonly card: number;
  readonly ease: number;
  readonly apex: { readonly x: number; readonly y: number };
  readonly pile: number;
  readonly pilesRight: number;
  readonly pilesBottom: number;
  readonly discardsLeft: number;
  readonly discardsBottom: number;
}

/** The piles lie under the pyramid, where a thumb reaches them. */
function stacked({ width, height, caption, rows = ROW_COUNT }: Room, pilesWidth: number): Plan {
  const across = Math.max(rows * PITCH, pilesWidth + 1.5);
  const room = height - caption;
  const pileScale = (ease: number): number => Math.min(1 + 0.6 * ease, (across - 1.5) / pilesWidth);
  const down = (ease: number): number =>
    cut(ease, rows).pyramid + 0.2 + 0.2 * ease + cut(ease, rows).tall * pileScale(ease);
  const card = Math.min(width / across, room / down(0), WIDEST_CARD);
  const ease = largestEase((tried) => down(tried) * card <= room);
  const spare = room - down(ease) * card;
  const margin = (width - across * card) / 2 + card * 0.1;
  const pilesBottom = room - spare * 0.15;
  const apex = { x: width / 2, y: spare * 0.5 };
  const pile = card * pileScale(ease);
  return {
    isBeside: false,
    card,
    ease,
    apex,
    pile,
    pilesRight: width - margin,
    pilesBottom,
    discardsLeft: margin,
    discardsBottom: pilesBottom,
  };
}

/** The piles lie beside the pyramid, as low as its slope lets them. */
function beside({ width, height, caption, rows = ROW_COUNT }: Room, pilesWidth: number): Plan {
  const half = (rows * PITCH) / 2;
  // Only the full pyramid is tall enough for the piles to tuck in above its lowest rows.
  const isFull = rows === ROW_COUNT;
  const left = isFull ? half : half + 1.3;
  const right = (isFull ? half - PITCH : half) + 0.2 + pilesWidth;
  const largest = Math.min(width / (left + right), height / cut(0, rows).pyramid, WIDEST_CARD);
  // A pyramid in the middle looks better, and is worth a little size where the cards are large anyway.
  const centred = Math.min(largest, width / 2 / Math.max(left, right));
  const card = centred > 60 && centred > largest * 0.82 ? centred : largest;
  const ease = largestEase((tried) => cut(tried, rows).pyramid * card <= height) * 0.8;
  const { tall, step, pyramid } = cut(ease, rows);
  const top = (height - pyramid * card) / 2;
  const apex = { x: Math.min(width / 2, width - right * card), y: top };
  const pilesRight = Math.min(width, apex.x + (half + 0.6 + pilesWidth) * card);
  const discardsLeft = Math.max(0, apex.x - (half + 1.6) * card);
  /** The bottom of a pile whose inner edge is this far from the middle. */
  const lowest = (clearance: number): number => {
    const rowsBeside = Math.floor((2 * (clearance / card - 0.15)) / PITCH);
    const floor = rowsBeside >= rows ? pyramid : rowsBeside * step - 0.06;
    return Math.max(top + floor * card - caption, tall * card);
  };
  const pilesBottom = lowest(pilesRight - pilesWidth * card - apex.x);
  const discardsBottom = Math.min(pilesBottom, lowest(apex.x - discardsLeft - card));
  return {
    isBeside: true,
    card,
    ease,
    apex,
    pile: card,
    pilesRight,
    pilesBottom,
    discardsLeft,
    discardsBottom,
  };
}

export function bestPlan(room: Room, pilesWidth: number, before?: BoardLayout): Plan {
  const [under, aside] = [stacked(room, pilesWidth), beside(room, pilesWidth)];
  // Within reach of a thumb is worth a little size, unless the cards are small already.
  const handicap = before?.width === room.width ? (before.isBeside ? 0.95 : 1.2) : 1.08;
  return aside.card > under.card * (under.card > 44 ? handicap : 1) ? aside : under;
}
