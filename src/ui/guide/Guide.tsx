import type { JSX } from "preact";
import type { RuleSet } from "../../rules/ruleSets";

export function Guide({ rules }: { readonly rules: RuleSet }): JSX.Element {
  return <p>{rules.code}</p>;
}
