/** Has the next deal ready before it is asked for. */
import type { Deal } from "../game/game";
import { randomDealNumber } from "../platform/device";
import { background } from "../platform/solverLane";
import { ruleSet } from "../rules/ruleSets";
import { gamesOfDeal } from "./library";
import { settings } from "./preferences";

let prepared: { readonly order: string; readonly deal: Promise<Deal> } | undefined;

/** Changes whenever the next deal would have to be a different one. */
export const nextDealOrder = (): string => `${settings.value.rules} ${settings.value.grade}`;

async function makeDeal(): Promise<Deal> {
  const { rules: code, grade } = settings.peek();
  const rules = ruleSet(code);
  const graded =
    grade === "any" ? undefined : await background.ask("gradedDeal", rules, grade, randomDealNumber());
  return graded ?? background.ask("deal", rules, randomDealNumber());
}

export function prepareDeal(): Promise<Deal> {
  const order = nextDealOrder();
  if (prepared?.order !== order) prepared = { order, deal: makeDeal() };
  return prepared.deal;
}

/** A deal not yet played, under the player's rules, of their grade if the rules have any. */
export async function takeDeal(): Promise<Deal> {
  // The player is waiting, and has left the game that par was for.
  background.dropPar();
  for (;;) {
    const next = prepareDeal();
    prepared = undefined;
    const deal = await next;
    const games = await gamesOfDeal(`${deal.rules.code}:${deal.deal}`);
    if (!games.some(({ record }) => record.started)) return deal;
  }
}
