/** Made-up histories of real games. */
import { giveUp, newGame, play } from "../../src/game/game";
import { below, seededStream } from "../../src/rules/shuffle";
import { dealStart, winningLine } from "./lines";

const HOUR_MS = 3_600_000;
const FIRST_GAME_AT = Date.UTC(2024, 0, 1);

export const momentAt = (at: number) => ({ at, date: new Date(at).toISOString().slice(0, 10) });

export function freshGame(
  deal: number,
  { id = `game-${deal}`, rules = "classic", origin = { kind: "plain" } } = {},
) {
  return newGame(id, { ...dealStart(deal, rules), deal, grade: "easy" }, origin);
}

export const played = (game, moves, at = FIRST_GAME_AT) =>
  moves.reduce((before, move) => play(before, move, momentAt(at)), game);

export const wonGame = (deal: number, at = FIRST_GAME_AT, options = {}) =>
  played(freshGame(deal, options), winningLine(deal, options.rules), at);

export const givenUpGame = (deal: number, at = FIRST_GAME_AT, options = {}) =>
  giveUp(played(freshGame(deal, options), winningLine(deal, options.rules).slice(0, 9), at), momentAt(at));

/**
 * `count` ended games, an hour apart, each under a deal number of its own from 2,000,000 up. They share a
 * few real decks, which keeps thousands of them quick to make.
 */
export function longHistory(count: number, lossesInTen = 3) {
  const stream = seededStream(count);
  const models = [1, 2, 3, 4, 5, 6].map((deal) => {
    const options = { rules: deal > 4 ? "open" : "classic" };
    return [wonGame(deal, FIRST_GAME_AT, options), givenUpGame(deal, FIRST_GAME_AT, options)];
  });
  return Array.from({ length: count }, (_, index) => {
    const { record, position } =
      models[below(stream, models.length)][below(stream, 10) < lossesInTen ? 1 : 0];
    const moment = momentAt(FIRST_GAME_AT + index * HOUR_MS);
    const changes = {
      id: `history-${index}`,
      deal: 2_000_000 + index,
      ms: 60_000 + below(stream, 200_000),
      undos: below(stream, 2),
      grade: ["easy", "medium", "hard", "expert"][below(stream, 4)],
      started: moment,
      ended: { ...moment, result: record.ended.result },
    };
    return { record: { ...record, ...changes }, position };
  });
}
