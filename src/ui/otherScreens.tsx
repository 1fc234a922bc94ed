import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Dialog, Stage } from "../state/shell/screens";
import { hintedCardsText } from "../text/hintWords";
import { listText } from "../text/intl";
import { t } from "../text/screens";
import { Backup } from "./backup/Backup";
import { Erase } from "./backup/Erase";
import { GiveUp } from "./game/GiveUp";
import { TrackerSheet } from "./game/TrackerSheet";
import { GuideSheet } from "./guide/GuideSheet";
import { useWholeApp } from "./kit/useApp";
import { Lesson } from "./lesson/Lesson";
import { Install } from "./menu/Install";
import { Keys } from "./menu/Keys";
import { Menu } from "./menu/Menu";
import { More } from "./menu/More";
import { OpenDeal } from "./menu/OpenDeal";
import { ShareSheet } from "./menu/ShareSheet";
import { SolveMine } from "./ownDeck/SolveMine";
import { Calendar } from "./records/Calendar";
import { DealRecord } from "./records/DealRecord";
import { History } from "./records/History";
import { Statistics } from "./records/Statistics";
import { Tournaments } from "./records/Tournaments";
import { Result } from "./result/Result";
import { Review } from "./review/Review";
import { Solution } from "./review/Solution";
import { Trial } from "./review/Trial";
import { LanguageList } from "./settings/LanguageList";
import { Look } from "./settings/Look";
import { Rules } from "./settings/Rules";
import { Settings } from "./settings/Settings";

export { changeText, overviewText } from "../text/playWords";
export { gameLines } from "./game/gameLines";
export { RunningTotal } from "./game/RunningTotal";
export { TrackerPanel } from "./game/TrackerPanel";
export { WinnableLight } from "./game/WinnableLight";
export { PuzzleBoard } from "./puzzles/PuzzleBoard";
export { PuzzleHead } from "./puzzles/PuzzleHead";
export { marksOfHint } from "./why/hints";

const PLAIN_DIALOGS = {
  menu: Menu,
  more: More,
  giveUp: GiveUp,
  rules: Rules,
  settings: Settings,
  look: Look,
  language: LanguageList,
  keys: Keys,
  openDeal: OpenDeal,
  solveMine: SolveMine,
  statistics: Statistics,
  history: History,
  calendar: Calendar,
  tournaments: Tournaments,
  backup: Backup,
  erase: Erase,
  install: Install,
  tracker: TrackerSheet,
};

function DialogScreen({ dialog }: { readonly dialog: Dialog }): JSX.Element {
  switch (dialog.name) {
    case "result":
      return <Result {...dialog} />;
    case "dealRecord":
      return <DealRecord game={dialog.game} />;
    case "guide":
      return <GuideSheet topic={dialog.topic} />;
    case "share":
      return <ShareSheet {...dialog} />;
    default: {
      const Plain = PLAIN_DIALOGS[dialog.name];
      return <Plain />;
    }
  }
}

function StageScreen({ stage }: { readonly stage: Stage }): JSX.Element {
  if (stage.name === "lesson") return <Lesson />;
  if (stage.name === "trial") return <Trial {...stage} />;
  return stage.name === "review" ? <Review game={stage.game} /> : <Solution stage={stage} />;
}

export function OtherScreens({
  stage,
  dialog,
}: {
  readonly stage?: Stage;
  readonly dialog?: Dialog;
}): JSX.Element {
  const { coach, notices } = useWholeApp();
  useEffect(() => {
    document.title = t("general.title");
    // The first list format is slow to make, and would otherwise hold up the first pair.
    listText([]);
  }, []);
  // Not `useSignalEffect`, which would ask for a frame at every move.
  useLayoutEffect(
    () => coach.hint.subscribe((hint) => hint && hint !== "lost" && notices.announce(hintedCardsText(hint))),
    [],
  );
  return (
    <>
      {stage && <StageScreen key={stage} stage={stage} />}
      {dialog && <DialogScreen key={dialog} dialog={dialog} />}
    </>
  );
}
