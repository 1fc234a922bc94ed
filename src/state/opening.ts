/** Bringing a game to the board. None of these ends the game that was there. */
import { signal } from "@preact/signals";
import { addDays, dailyDeal, dateOfDeal } from "../game/dates";
import { type Deal, dealOf, type Game, isUnderWay, newGame } from "../game/game";
import { capitalised, plural } from "../game/labels";
import { dealKey, type Origin, roundOf } from "../game/record";
import { hadAdvice } from "../game/streaks";
import { isWin, summariesOf } from "../game/summary";
import { now, randomId } from "../platform/device";
import { foreground } from "../platform/solverLane";
import { type RuleSet, ruleSet } from "../rules/ruleSets";
import { takeDeal } from "./dealer";
import { forgetWayBack, noteDetour, waitingGame } from "./detour";
import { gamesOfDeal, keep } from "./library";
import { say } from "./notices";
import { notes, settings } from "./preferences";
import { closeAllScreens, openScreen } from "./screens";
import { attempts, game, putOnBoard } from "./session";

const PLAIN: Origin = { kind: "plain" };

export const isDealing = signal(false);
let latestRequest = 0;

/** The unfinished game of this deal, or a new one. A tournament round belongs to its own run alone. */
export async function gameFor(key: string, origin: Origin, make: () => Promise<Deal>): Promise<Game> {
  const games = await gamesOfDeal(key);
  const run = roundOf({ origin })?.run;
  const candidates = games.filter(({ record }) => roundOf(record)?.run === run && (run || !record.ended));
  const resumed = candidates.find(isUnderWay) ?? candidates[0];
  if (resumed) return resumed;
  const fresh = newGame(randomId(), await make(), origin);
  const created = {
    ...fresh,
    record: { ...fresh.record, studied: games.some(({ record }) => hadAdvice(record)) },
  };
  keep(created, 0);
  return created;
}

function greet(next: Game): void {
  const earlier = attempts.peek();
  if (next.record.ended) {
    openScreen({ name: "result", game: next });
  } else if (earlier.length > 0) {
    const wins = earlier.filter(isWin);
    const best = plural(Math.min(...wins.map(({ moves }) => moves)), "move");
    const text =
      wins.length > 0 ? `You have won this deal, at best in ${best}.` : "You have not won this deal yet.";
    say(text, { label: "Record", run: () => openScreen({ name: "dealRecord", game: next }) });
  }
}

/** Puts the game that `find` gives on the board, unless a later request has overtaken it. */
export async function enter(find: () => Promise<Game> | Game, isNewDeal = false): Promise<void> {
  const request = ++latestRequest;
  closeAllScreens();
  isDealing.value = true;
  try {
    const found = await find();
    await noteDetour(found, isNewDeal);
    const games = await gamesOfDeal(dealKey(found.record));
    if (request !== latestRequest) return;
    // The same game may be on the board already, and further on than when it was found.
    const onBoard = game.peek();
    const next = onBoard?.record.id === found.record.id ? onBoard : found;
    putOnBoard(next, summariesOf(games));
    greet(next);
  } catch {
    say("That deal could not be made. Check your connection, then try again.");
  } finally {
    if (request === latestRequest) isDealing.value = false;
  }
}

/** A daily deal is shared as its number, and keeps its date. A friend's today can be this player's tomorrow. */
function originOf(deal: number): Origin {
  const date = dateOfDeal(deal);
  return date && date >= "2000" && date <= addDays(now().date, 1) ? { kind: "daily" } : PLAIN;
}

export const openDeal = (rules: RuleSet, deal: number, origin: Origin = originOf(deal)): Promise<void> =>
  enter(() => gameFor(`${rules.code}:${deal}`, origin, () => foreground.ask("deal", rules, deal)));

export const openDaily = (date: string = now().date): Promise<void> =>
  openDeal(ruleSet(settings.peek().rules), dailyDeal(date));

/** The next game on the same cards, outside any tournament. */
export function nextAttempt(previous: Game): Promise<Game> {
  const { record } = previous;
  return gameFor(dealKey(record), roundOf(record) ? PLAIN : record.origin, async () => dealOf(previous));
}

export const playAgain = (previous: Game): Promise<void> => enter(() => nextAttempt(previous));

/** Says so, and returns the remark, when the rules have almost no deal of the grade asked for. */
export async function startNewGame(): Promise<string | undefined> {
  const { grade } = settings.peek();
  let remark: string | undefined;
  await enter(async () => {
    const deal = await takeDeal();
    if (grade !== "any" && deal.grade !== grade) {
      remark = `These rules have almost no ${capitalised(grade)} deals, so this one is ${capitalised(deal.grade ?? "")}.`;
    }
    return gameFor(`${deal.rules.code}:${deal.deal}`, PLAIN, async () => deal);
  }, true);
  if (remark) say(remark);
  return remark;
}

export async function backToYourGame(): Promise<void> {
  const left = await waitingGame(notes.peek().left);
  if (left) return enter(() => left);
  forgetWayBack();
  say("That game has ended in the meantime.");
}
