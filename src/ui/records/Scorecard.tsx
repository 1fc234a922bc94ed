import type { JSX } from "preact";
import { capitalised, scoreLabel } from "../../game/labels";
import { scoreOf } from "../../game/scores";
import { isWin } from "../../game/summary";
import { bestTotal, type Run } from "../../game/tournament";

function verdict(run: Run, runs: readonly Run[]): string {
  const best = bestTotal(
    runs.filter((other) => other !== run),
    run,
  );
  if (!run.finished) return best === undefined ? "" : `Your best total is ${scoreLabel(best)}.`;
  const isBest = best === undefined || run.total > best;
  return `Tournament over. ${isBest ? `Your best total for ${run.rounds} rounds!` : `Your best is ${scoreLabel(best)}.`}`;
}

export function Scorecard({ run, runs }: { readonly run: Run; readonly runs: readonly Run[] }): JSX.Element {
  return (
    <div>
      <table class="ledger" aria-label="Scorecard">
        <tbody>
          {run.games.map((game, index) => (
            <tr key={game.id}>
              <th scope="row">
                Round {index + 1} of {run.rounds}, {isWin(game) ? "won" : "given up"}
              </th>
              <td>{scoreLabel(scoreOf(run.scheme, game))}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total ({capitalised(run.scheme)})</th>
            <td>{scoreLabel(run.total)}</td>
          </tr>
        </tfoot>
      </table>
      <p class="note">{verdict(run, runs)}</p>
    </div>
  );
}
