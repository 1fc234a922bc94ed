import type { JSX } from "preact";
import { isCoachOn } from "../../state/coach";
import { opens } from "../../state/screens";
import { game } from "../../state/session";
import { showSolutionOnBoard } from "../../state/study";
import { lastBackupText } from "../backup/lastBackup";
import { Row } from "../parts/controls";
import { BULB } from "../parts/Icon";
import * as icons from "../parts/moreIcons";
import { Sheet } from "../parts/Sheet";

export function More(): JSX.Element {
  const current = game.value;
  return (
    <Sheet title="More">
      <div class="rows">
        <Row
          icon={icons.HASH}
          label="Open a deal"
          detail="By its number or a link"
          onClick={opens({ name: "openDeal" })}
        />
        <Row
          icon={icons.SEARCH}
          label="Solve my deal"
          detail="From real cards or another app"
          onClick={opens({ name: "solveMine" })}
        />
        {current && isCoachOn.value && (
          <Row
            icon={BULB}
            label="Show me a solution"
            detail="Counts as advice"
            onClick={() => showSolutionOnBoard(current)}
          />
        )}
      </div>
      <div class="rows">
        {current && (
          <Row
            icon={icons.STAR}
            label="This deal’s record"
            onClick={opens({ name: "dealRecord", game: current })}
          />
        )}
        <Row
          icon={icons.CLOCK}
          label="History"
          detail="Unfinished, lost and past games"
          onClick={opens({ name: "history" })}
        />
        <Row
          icon={icons.BOX}
          label="Backup and restore"
          detail={lastBackupText()}
          onClick={opens({ name: "backup" })}
        />
      </div>
      <div class="rows">
        <Row icon={icons.HAND} label="One-minute lesson" onClick={opens({ name: "lesson" })} />
        <Row icon={icons.KEYBOARD} label="Keyboard shortcuts" onClick={opens({ name: "keys" })} />
      </div>
    </Sheet>
  );
}
