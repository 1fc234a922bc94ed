import type { Position } from "../rules/position";
import type { Par } from "./answers";
import { isWinnable } from "./solve";

export function shortestWin(position: Position, _budgetBytes?: number): Par {
  return { kind: isWinnable(position) ? "unknown" : "unwinnable" };
}
