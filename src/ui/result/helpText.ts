import { plural } from "../../game/labels";
import type { Summary } from "../../game/summary";

export function helpText({ hints, undos, restarts, advice }: Summary): string {
  const counted = [
    hints && plural(hints, "hint"),
    undos && plural(undos, "undo"),
    restarts && plural(restarts, "restart"),
  ];
  return counted.filter(Boolean).join(", ") || (advice ? "with advice" : "no help");
}
