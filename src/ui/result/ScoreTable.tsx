import type { JSX } from "preact";
import { capitalised, plural, scoreLabel } from "../../game/labels";
import { type Scheme, type Scorable, type ScoreItem, scoreItems, scoreOf } from "../../game/scores";

export function ScoreTable({
  scheme,
  game,
}: {
  readonly scheme: Scheme;
  readonly game: Scorable;
}): JSX.Element {
  const { tally } = game;
  const labels: Record<ScoreItem["kind"], string> = {
    ranks: "Rank points",
    removals: `Pairs and Kings (${tally.removals})`,
    rows: `${plural(tally.rowsCleared, "row")} cleared`,
    clearing: `Clearing bonus, trip ${tally.trip}`,
    time: "Time bonus",
    pyramidLeft: `${plural(tally.pyramidLeft, "card")} left in the pyramid`,
    cardsLeft: `${plural(tally.cardsLeft, "card")} left`,
  };
  return (
    <table class="ledger">
      <tbody>
        {scoreItems(scheme, game).map(({ kind, points }) => (
          <tr key={kind}>
            <th scope="row">{labels[kind]}</th>
            <td>{scoreLabel(points)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Score ({capitalised(scheme)})</th>
          <td>{scoreLabel(scoreOf(scheme, game))}</td>
        </tr>
      </tfoot>
    </table>
  );
}
