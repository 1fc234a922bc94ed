/**
 * A point in a line, packed into one number: the moves made, whether the line has redealt, the redeals to
 * come, and the gap, before which the talon is waste.
 */
import { before, count, highest, lowest, onwards } from "../search/bits";

export type LineProgress = number;

/** Stands for unlimited redeals, and never counts down. */
const ENDLESS = 3;
const REDEALT = 1 << 7;
export const ONE_MOVE = 1 << 8;

export const progressOf = (moves: number, redeals: number, gap: number): LineProgress =>
  moves * ONE_MOVE + (Math.min(redeals, ENDLESS) << 5) + gap;
export const movesAt = (progress: LineProgress): number => progress >> 8;
export const gapAt = (progress: LineProgress): number => progress & 31;

export const hasRedealt = (progress: LineProgress): boolean => (progress & REDEALT) !== 0;

export function redealsAt(progress: LineProgress): number {
  const redeals = (progress >> 5) & 3;
  return redeals === ENDLESS ? Infinity : redeals;
}

/** Where no more turns can be made. */
export const SPENT = -1;

/**
 * After the draws that bring the next of `stops` into play: to the top of the waste, or of a stock that
 * `isOpen`. With none ahead, after the next redeal.
 */
export function turnedTo(
  progress: LineProgress,
  talon: number,
  stops: number,
  isOpen: boolean,
): LineProgress {
  const stock = onwards(talon, gapAt(progress));
  const ahead = stops & (isOpen ? stock & (stock - 1) : stock);
  if (ahead) {
    const drawn = before(stock, lowest(ahead) + (isOpen ? 0 : 1));
    return progress + count(drawn) * ONE_MOVE - gapAt(progress) + highest(drawn) + 1;
  }
  if (redealsAt(progress) === 0) return SPENT;
  return progressOf(movesAt(progress) + count(stock) + 1, redealsAt(progress) - 1, 0) + REDEALT;
}

/** The moves made after turning the stock `from` one point `to` another's gap, if no more trips are used. */
export function movesOnCatchingUp(
  from: LineProgress,
  to: LineProgress,
  talon: number,
  lazyKings = 0,
): number {
  const ahead = count(before(talon, gapAt(to))) - count(before(talon, gapAt(from)));
  if (redealsAt(from) - (ahead < 0 ? 1 : 0) < redealsAt(to)) return Infinity;
  // A King that has been passed once already costs less from here on.
  if (talon & lazyKings && ahead >= 0 && hasRedealt(to) && !hasRedealt(from)) return Infinity;
  return movesAt(from) + (ahead < 0 ? ahead + count(talon) + 1 : ahead);
}
