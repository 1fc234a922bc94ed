import type { TournamentLink } from "../game/links";
import { type Round, roundOf } from "../game/record";
import { dealOfRound, type Run, runsIn } from "../game/tournament";
import { randomDealNumber, randomId } from "../platform/device";
import { type RuleSet, ruleSet } from "../rules/ruleSets";
import { gamesOfDeal } from "./library";
import { openDeal } from "./opening";
import { settings } from "./preferences";
import { wholeHistory } from "./records";

export const openRound = (rules: RuleSet, round: Round): Promise<void> =>
  openDeal(rules, dealOfRound(round), round);

export function continueRun({ rules, run, first, rounds, scheme, games }: Run): Promise<void> {
  return openRound(ruleSet(rules), {
    kind: "tournament",
    run,
    first,
    rounds,
    scheme,
    round: games.length + 1,
  });
}

/** Resumes this tournament if a go at it is unfinished, and otherwise starts one. */
export async function openTournament({ rules, first, rounds, scheme }: TournamentLink): Promise<void> {
  const runs = runsIn(await wholeHistory());
  for (const { record } of await gamesOfDeal(`${rules.code}:${first}`)) {
    const round = roundOf(record);
    if (round?.first !== first || round.rounds !== rounds || (scheme && round.scheme !== scheme)) continue;
    const run = runs.find((known) => known.run === round.run);
    if (!run) return openRound(rules, round);
    if (!run.finished) return continueRun(run);
  }
  const start = { run: randomId(), first, rounds, round: 1, scheme: scheme ?? settings.peek().scheme };
  return openRound(rules, { kind: "tournament", ...start });
}

export const startTournament = (choice: Omit<TournamentLink, "kind" | "first">): Promise<void> =>
  openTournament({ ...choice, kind: "tournament", first: randomDealNumber() });
