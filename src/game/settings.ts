import { GRADES, type Grade } from "../rules/grades";
import { ALL_RULE_SETS, NAMED_RULES } from "../rules/ruleSets";
import { SCHEMES, type Scheme } from "./scores";

const THEMES = ["system", "light", "dark", "contrast"] as const;
const FACES = ["auto", "large", "traditional"] as const;

export interface Settings {
  /** The rule code for new games. */
  readonly rules: string;
  readonly grade: Grade | "any";
  readonly scheme: Scheme;
  readonly theme: (typeof THEMES)[number];
  readonly faces: (typeof FACES)[number];
  readonly leftHanded: boolean;
  readonly sound: boolean;
  readonly haptics: boolean;
  readonly singleKeys: boolean;
  readonly markPartners: boolean;
  readonly showValues: boolean;
  readonly autoKings: boolean;
  readonly hideClock: boolean;
  readonly winnableLight: boolean;
  /** When any of these last changed; in a merge the later settings stand. */
  readonly changedAt: number;
}

export const DEFAULT_SETTINGS: Settings = {
  rules: NAMED_RULES.classic,
  grade: "any",
  scheme: "points",
  theme: "system",
  faces: "auto",
  leftHanded: false,
  sound: false,
  haptics: true,
  singleKeys: true,
  markPartners: false,
  showValues: false,
  autoKings: false,
  hideClock: false,
  winnableLight: false,
  changedAt: 0,
};

const CHOICES: Record<string, readonly unknown[] | undefined> = {
  rules: ALL_RULE_SETS.map(({ code }) => code),
  grade: ["any", ...GRADES],
  scheme: SCHEMES,
  theme: THEMES,
  faces: FACES,
};

/** Keeps each stored field that has its default's type, so one bad field costs no other. */
export function withDefaults<Fields extends object>(defaults: Fields, stored: unknown): Fields {
  const fields = Object.entries(defaults).map(([name, fallback]) => {
    const value: unknown = Object(stored)[name];
    // JSON reads 1e999 as Infinity, a time that no later change could pass.
    const hasType = typeof fallback === "number" ? Number.isFinite(value) : typeof value === typeof fallback;
    const isGood = hasType && (CHOICES[name]?.includes(value) ?? true);
    return [name, isGood ? value : fallback];
  });
  return Object.fromEntries(fields);
}

export const readSettings = (stored: unknown): Settings => withDefaults(DEFAULT_SETTINGS, stored);
