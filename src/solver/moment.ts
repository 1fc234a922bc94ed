/**
 * A point in a line, packed into one number: the moves made, the redeals to come, and the gap, before
 * which the talon is waste.
 */
import { before, count, lowest, onwards } from "./bits";

export type Moment = number;

/** Stands for unlimited redeals, and never counts down. */
const ENDLESS = 7;
export const ONE_MOVE = 1 << 8;

export const momentOf = (moves: number, redeals: number, gap: number): Moment =>
  moves * ONE_MOVE + (Math.min(redeals, ENDLESS) << 5) + gap;
export const movesAt = (moment: Moment): number => moment >> 8;
export const gapAt = (moment: Moment): number => moment & 31;

export function redealsAt(moment: Moment): number {
  const redeals = (moment >> 5) & 7;
  return redeals === ENDLESS ? Infinity : redeals;
}

/** After one draw or redeal; nothing once the stock is spent. */
export function afterTurn(moment: Moment, talon: number): Moment | undefined {
  const stock = onwards(talon, gapAt(moment));
  if (stock) return moment + ONE_MOVE - gapAt(moment) + lowest(stock) + 1;
  return redealsAt(moment) > 0 ? momentOf(movesAt(moment) + 1, redealsAt(moment) - 1, 0) : undefined;
}

/** The moves made after turning the stock `from` one moment `to` another's gap, if no more trips are used. */
export function movesOnCatchingUp(from: Moment, to: Moment, talon: number): number {
  const ahead = count(before(talon, gapAt(to))) - count(before(talon, gapAt(from)));
  if (redealsAt(from) - (ahead < 0 ? 1 : 0) < redealsAt(to)) return Infinity;
  return movesAt(from) + (ahead < 0 ? ahead + count(talon) + 1 : ahead);
}
