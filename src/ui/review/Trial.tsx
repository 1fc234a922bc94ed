import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { applyMove, type Move } from "../../rules/moves";
import { isWon, type Position } from "../../rules/position";
import type { Hint } from "../../solver/answers";
import { cue } from "../../state/cues";
import { hush } from "../../state/notices";
import { hintAt, isWinnableFrom } from "../../state/study";
import { Board } from "../board/Board";
import { hintText } from "../game/hintWords";
import { BULB, UNDO } from "../parts/Icon";
import { PREVIOUS } from "../parts/moreIcons";
import { StageFrame } from "../parts/StageFrame";
import { Tool } from "../parts/Table";

interface TrialProps {
  readonly start: Position;
  readonly subtitle: string;
  /** Takes over once a first move has proved to work; without it, the trial goes on to a win. */
  readonly onFound?: (move: Move) => void;
  readonly onLeave: () => void;
}

interface Attempt {
  readonly trail: readonly Position[];
  readonly text: string;
  readonly hint?: Hint;
}

const ASK = "Find a move that keeps the win.";

/** "Try from here": any move that keeps the win stands, and one that loses is taken back. Nothing is recorded. */
export function Trial({ start, subtitle, onFound, onLeave }: TrialProps): JSX.Element {
  const [attempt, setAttempt] = useState<Attempt>({ trail: [start], text: ASK });
  const latest = useRef(attempt);
  const show = (next: Attempt): void => {
    latest.current = next;
    hush();
    setAttempt(next);
  };
  const { trail, hint } = attempt;
  const position = trail[trail.length - 1];

  async function tryMove(move: Move): Promise<void> {
    const next = applyMove(position, move);
    show({ trail: [...trail, next], text: attempt.text });
    if (isWon(next)) cue("win");
    const works = await isWinnableFrom(next);
    const now = latest.current;
    if (!now.trail.includes(next)) return;
    if (!works) show({ trail, text: "That loses, so it has been taken back. Try another move." });
    else if (onFound && position === start) onFound(move);
    else if (!now.hint) show({ ...now, text: "That works. Play on." });
  }

  async function askForHint(): Promise<void> {
    const answer = await hintAt(position);
    if (answer && latest.current.trail === trail) show({ trail, text: hintText(answer), hint: answer });
  }

  const solved = {
    text: "You found the win. It was practice, so nothing is recorded.",
    actions: [{ label: "Done", run: onLeave }],
  };
  return (
    <StageFrame title="Try from here" subtitle={subtitle} notice={isWon(position) ? solved : attempt}>
      <Board position={position} onMove={tryMove} hinted={hint?.move} />
      <div class="tools far">
        <Tool label="Back to review" icon={PREVIOUS} onClick={onLeave} />
      </div>
      <div class="tools near">
        <Tool
          label="Undo"
          icon={UNDO}
          looks="major"
          disabled={trail.length === 1}
          onClick={() => show({ trail: trail.slice(0, -1), text: ASK })}
        />
        <Tool label="Hint" icon={BULB} looks="major" disabled={isWon(position)} onClick={askForHint} />
      </div>
    </StageFrame>
  );
}
