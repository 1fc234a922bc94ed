/**
 * How deals, rules, dates and times are named for players. The board and a win do without
 * `toLocaleString` and its kin, whose first call loads locale data and would hold them up.
 */
import { nameOfRules, ruleSet } from "../rules/ruleSets";
import { dateOfDeal } from "./dates";
import { type GameRecord, roundOf } from "./record";

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** "a", "a and b", "a, b and c". */
export const listed = (items: readonly string[]): string =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");

export const rulesLabel = (code: string): string => capitalised(nameOfRules(code) ?? "custom");

/** Tells one custom rule set from another, in words. */
export function rulesDetail(code: string): string {
  const { trips, openStock, wastePairs, coveredPairs, clearAll } = ruleSet(code);
  return [
    trips === Infinity ? "unlimited trips" : plural(trips, "trip"),
    openStock && "open stock",
    wastePairs && "waste pairs",
    coveredPairs && "covered pairs",
    clearAll && "all 52 cards",
  ]
    .filter(Boolean)
    .join(", ");
}

export const fullRulesLabel = (code: string): string =>
  nameOfRules(code) ? rulesLabel(code) : `Custom (${rulesDetail(code)})`;

/** "5 Dec 2026". */
export const dateLabel = (date: string): string =>
  new Date(date).toUTCString().slice(5, 16).replace(/^0/, "");

export const longDateLabel = (date: string, format: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString("en-GB", { ...format, timeZone: "UTC" });

type Labelled = Pick<GameRecord, "rules" | "deal" | "origin">;

export const dealLabel = ({ rules, deal }: Pick<Labelled, "rules" | "deal">): string =>
  deal === null ? `${rulesLabel(rules)}, your deck` : `${rulesLabel(rules)} #${deal}`;

/** "Daily, 25 Dec 2026" or "Round 2 of 5"; nothing for an ordinary game. */
export function occasionLabel(game: Labelled): string | undefined {
  const round = roundOf(game);
  if (round) return `Round ${round.round} of ${round.rounds}`;
  const date = game.origin.kind === "daily" && dateOfDeal(game.deal);
  return date ? `Daily, ${dateLabel(date)}` : undefined;
}

export function timeLabel(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

export const scoreLabel = (score: number): string => grouped(score).replace("-", "−");
