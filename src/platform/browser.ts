import { browserChance } from "./device/chance";
import { browserClock } from "./device/clock";
import { browserLanguages, type InstallWords } from "./device/languages";
import { browserPage } from "./device/page";
import { browserTabs } from "./device/tabs";
import { createLog, fetched } from "./failures";
import type { Platform } from "./platform";
import { browserDeploys } from "./pwa/deploys";
import { browserInstaller } from "./pwa/install";
import { SolverLane } from "./solver/lane";
import { openDatabase } from "./storage/database";
import { createGameStore } from "./storage/gameStore";
import { createValues } from "./storage/values";

export function browserPlatform(installWords: InstallWords): Platform {
  const transact = openDatabase("pyramid-solitaire");
  const log = createLog(console.error);
  const newLane = (): SolverLane => new SolverLane(log);
  return {
    games: createGameStore(transact),
    values: createValues(transact),
    foreground: newLane(),
    background: newLane(),
    clock: browserClock,
    chance: browserChance,
    tabs: browserTabs(),
    page: browserPage,
    languages: browserLanguages(installWords),
    installer: browserInstaller(),
    deploys: browserDeploys,
    log,
    loadRest: async () => (await fetched(import("./browserRest"))).browserRest(transact, newLane),
  };
}
