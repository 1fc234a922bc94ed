/** The device's clock and randomness, kept out of the pure folders. */
import type { Moment } from "../game/record";
import { LAST_SHORT_DEAL } from "../rules/dealNumber";

export function now(): Moment {
  const time = new Date();
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return { at: Math.max(0, time.getTime()), date: local.toISOString().slice(0, 10) };
}

// `randomUUID` is missing over plain HTTP; `getRandomValues` is not.
const randomWords = (count: number): number[] => [...crypto.getRandomValues(new Uint32Array(count))];

export const randomId = (): string =>
  randomWords(3)
    .map((word) => word.toString(36))
    .join("");

export const randomDealNumber = (): number => (randomWords(1)[0] % LAST_SHORT_DEAL) + 1;
