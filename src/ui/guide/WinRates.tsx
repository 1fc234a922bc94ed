import type { JSX } from "preact";
import { capitalised, rulesDetail } from "../../game/labels";
import { NAMED_RULES, RULES_NAMES } from "../../rules/ruleSets";
import { WIN_RATE_SHUFFLES, WIN_RATES } from "../../rules/winRates";

type Line = readonly [rules: string, share: string];

/** A sample of this size is good to about one point, so it is shown without decimals. */
const MEASURED: readonly Line[] = RULES_NAMES.flatMap((name) =>
  WIN_RATES.filter(({ code }) => code === NAMED_RULES[name]).map(
    ({ measured }): Line => [capitalised(name), `${Math.round(measured)}%`],
  ),
);

const PUBLISHED: readonly Line[] = WIN_RATES.flatMap(({ code, published }): Line[] =>
  published === undefined ? [] : [[capitalised(rulesDetail(code)), `${published.toFixed(2)}%`]],
);

function Rates({
  caption,
  lines,
}: {
  readonly caption: string;
  readonly lines: readonly Line[];
}): JSX.Element {
  return (
    <table class="ledger">
      <caption class="note">{caption}</caption>
      <thead>
        <tr>
          <th scope="col">Rules</th>
          <th scope="col">Winnable</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(([rules, share]) => (
          <tr key={rules}>
            <th scope="row">{rules}</th>
            <td>{share}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function WinRates(): JSX.Element {
  return (
    <>
      <Rates
        caption={`Measured with this app’s solver, on ${WIN_RATE_SHUFFLES.toLocaleString("en")} shuffles each.`}
        lines={MEASURED}
      />
      <Rates
        caption="Published at solitairewinrates.com, from 100 million shuffles each."
        lines={PUBLISHED}
      />
    </>
  );
}
