import { type Signal, signal } from "@preact/signals";
import { DEFAULT_SETTINGS, type Settings, withDefaults } from "../game/settings";
import { loadValue, patchValue } from "../platform/database";
import { now } from "../platform/device";
import { tellOtherTabs } from "../platform/tabs";
import { queueWrite } from "./saving";

/** What this device remembers between visits. Unlike settings, it is not part of a backup. */
export interface Notes {
  /** The `gameKey` of the game last played. */
  readonly current: string;
  /** The `gameKey` of the game that a detour left. */
  readonly left: string;
  readonly welcomed: boolean;
  readonly askedToPersist: boolean;
  readonly installOfferedAt: number;
  readonly backupAt: number;
  readonly gamesAtBackupOffer: number;
}

const NO_NOTES: Notes = {
  current: "",
  left: "",
  welcomed: false,
  askedToPersist: false,
  installOfferedAt: 0,
  backupAt: 0,
  gamesAtBackupOffer: 0,
};

interface Stored<Fields> {
  readonly fields: Signal<Fields>;
  readonly change: (patch: Partial<Fields>) => void;
  readonly load: () => Promise<void>;
}

function stored<Fields extends object>(key: string, defaults: Fields): Stored<Fields> {
  const fields = signal(defaults);
  let unsaved: Partial<Fields> = {};
  return {
    fields,
    change(patch) {
      fields.value = { ...fields.peek(), ...patch };
      const written = { ...unsaved, ...patch };
      unsaved = written;
      queueWrite(key, async () => {
        await patchValue(key, written);
        if (unsaved === written) unsaved = {};
        tellOtherTabs();
      });
    },
    async load() {
      fields.value = { ...withDefaults(defaults, await loadValue(key)), ...unsaved };
    },
  };
}

const storedSettings = stored("settings", DEFAULT_SETTINGS);
const storedNotes = stored("notes", NO_NOTES);

export const settings: Signal<Settings> = storedSettings.fields;
export const notes: Signal<Notes> = storedNotes.fields;
export const remember: (patch: Partial<Notes>) => void = storedNotes.change;

export const changeSettings = (patch: Partial<Settings>): void =>
  storedSettings.change({ changedAt: Math.max(now().at, settings.peek().changedAt + 1), ...patch });

export const loadPreferences = (): Promise<unknown> =>
  Promise.all([storedSettings.load(), storedNotes.load()]);
