import "./menu.css";
import type { JSX } from "preact";
import { dailyDeal } from "../../game/dates";
import type { Game } from "../../game/game";
import { dateLabel, dealLabel, fullRulesLabel } from "../../game/labels";
import { dealQuery, tournamentQuery } from "../../game/links";
import { roundOf } from "../../game/record";
import { isCoachOn } from "../../state/coach";
import { installWay } from "../../state/installing";
import { totals } from "../../state/library";
import { install } from "../../state/offers";
import { openDaily } from "../../state/opening";
import { notes, settings } from "../../state/preferences";
import { openScreen, type Screen } from "../../state/screens";
import { game } from "../../state/session";
import { showSolutionOnBoard } from "../../state/study";
import { today } from "../../state/today";
import { isOfflineReady, waitingUpdate } from "../../state/updates";
import { Row } from "../parts/controls";
import { BULB, Icon, RECYCLE, TICK } from "../parts/Icon";
import * as icons from "../parts/moreIcons";
import { Sheet } from "../parts/Sheet";

const opens = (screen: Screen) => (): void => openScreen(screen);

export function shareScreen({ record }: Game): Screen {
  const round = roundOf(record);
  if (!round) return { name: "share", title: dealLabel(record), query: dealQuery(record) };
  const title = `${round.rounds} rounds from ${dealLabel({ ...record, deal: round.first })}`;
  return { name: "share", title, query: tournamentQuery(record.rules, round) };
}

export function lastBackupText(): string {
  const { backupAt } = notes.value;
  return backupAt
    ? `Last backup: ${new Date(backupAt).toLocaleDateString("en-GB", { dateStyle: "medium" })}`
    : "No backup made yet";
}

function Daily(): JSX.Element {
  const isWon = totals.value.lastDaily === dailyDeal(today.value);
  const date = dateLabel(today.value, { weekday: "long", day: "numeric", month: "long" });
  return (
    <div class="daily">
      <Row
        icon={isWon ? TICK : icons.SUN}
        label="Daily deal"
        detail={isWon ? `${date}: won` : date}
        onClick={() => openDaily()}
      />
      <button type="button" class="round" aria-label="Calendar" onClick={opens({ name: "calendar" })}>
        <Icon path={icons.CALENDAR} />
      </button>
    </div>
  );
}

export function Menu(): JSX.Element {
  const current = game.value;
  const update = waitingUpdate.value;
  const offline = isOfflineReady.value ? "Ready to play offline" : "Not yet stored for offline play";
  return (
    <Sheet title="Pyramid Solitaire">
      <Daily />
      <div class="rows">
        <Row icon={icons.CHART} label="Statistics" onClick={opens({ name: "statistics" })} />
        <Row icon={icons.TROPHY} label="Tournament" onClick={opens({ name: "tournaments" })} />
        <Row
          icon={icons.PYRAMID}
          label="Rules and difficulty"
          detail={fullRulesLabel(settings.value.rules)}
          onClick={opens({ name: "rules" })}
        />
        <Row icon={icons.SLIDERS} label="Settings" onClick={opens({ name: "settings" })} />
        <Row icon={icons.BOOK} label="How to play" onClick={opens({ name: "guide" })} />
        {current && (
          <Row
            icon={icons.SHARE}
            label={roundOf(current.record) ? "Share this tournament" : "Share this deal"}
            onClick={opens(shareScreen(current))}
          />
        )}
        {installWay() !== "installed" && (
          <Row icon={icons.DOWNLOAD} label="Install the app" onClick={install} />
        )}
        {update && (
          <Row
            icon={RECYCLE}
            label="Update now"
            detail="A new version is ready. Your game is kept."
            onClick={update}
          />
        )}
        <Row
          icon={icons.DOTS}
          label="More"
          detail="Deal numbers, history, backup"
          onClick={opens({ name: "more" })}
        />
      </div>
      <p class="note colophon">
        {offline} · {lastBackupText()}
      </p>
    </Sheet>
  );
}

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
