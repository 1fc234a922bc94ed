import { browserComeback } from "./device/comeback";
import { browserSenses } from "./device/senses";
import { browserSharing } from "./device/sharing";
import { keepScreenOn } from "./device/wakeLock";
import type { PlatformRest } from "./platform";
import { registerServiceWorker } from "./pwa/serviceWorker";
import type { Solver } from "./solver/lane";
import { createArchive } from "./storage/archive";
import type { Transact } from "./storage/database";

export const browserRest = (transact: Transact, newLane: () => Solver): PlatformRest => ({
  hints: newLane(),
  patient: newLane(),
  archive: createArchive(transact),
  offline: { register: registerServiceWorker },
  senses: browserSenses(),
  sharing: browserSharing,
  comeback: browserComeback,
  keepScreenOn,
});
