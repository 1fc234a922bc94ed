/** The stored form of a game, version 1. docs/storage.md describes each field. */
import * as v from "valibot";
import { LAST_DEAL } from "../rules/dealNumber";
import { GRADES } from "../rules/grades";
import { SCHEMES } from "./scores";

export const RECORD_VERSION = 1;
export const TOURNAMENT_LENGTHS = [3, 5, 10] as const;
export type TournamentLength = (typeof TOURNAMENT_LENGTHS)[number];

const wholeNumber = (least: number, most: number): v.GenericSchema<number> =>
  v.custom<number>((value) => Number.isInteger(value) && Number(value) >= least && Number(value) <= most);
const matching = (pattern: RegExp): v.GenericSchema<string> =>
  v.custom<string>((value) => typeof value === "string" && pattern.test(value));

const id = matching(/^[\w-]{1,64}$/);
const count = wholeNumber(0, 1e14);
const dealNumber = wholeNumber(1, LAST_DEAL);
const moment = { at: count, date: matching(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/) };

const roundSchema = v.object({
  kind: v.literal("tournament"),
  run: id,
  first: dealNumber,
  rounds: v.picklist(TOURNAMENT_LENGTHS),
  round: wholeNumber(1, 10),
  scheme: v.picklist(SCHEMES),
});

export const recordSchema = v.object({
  version: v.literal(RECORD_VERSION),
  id,
  revision: count,
  rules: v.string(),
  deck: v.string(),
  deal: v.nullable(dealNumber),
  origin: v.union([v.object({ kind: v.picklist(["plain", "daily", "typed"]) }), roundSchema]),
  actions: v.array(v.string()),
  undoPoint: count,
  ms: count,
  hints: count,
  undos: count,
  restarts: count,
  advice: v.boolean(),
  studied: v.boolean(),
  seen: wholeNumber(0, 24),
  grade: v.nullable(v.picklist(GRADES)),
  started: v.nullable(v.object(moment)),
  ended: v.nullable(v.object({ ...moment, result: v.picklist(["win", "loss"]) })),
});

export type GameRecord = Readonly<v.InferOutput<typeof recordSchema>>;
export type Origin = GameRecord["origin"];
export type Round = v.InferOutput<typeof roundSchema>;
/** Milliseconds since 1970 in UTC, and the player's local date. */
export type Moment = NonNullable<GameRecord["started"]>;

/** What makes two games attempts at the same deal. */
export const dealKey = ({ rules, deal, deck }: Pick<GameRecord, "rules" | "deal" | "deck">): string =>
  `${rules}:${deal ?? deck}`;

/** Finds a game in storage; the games of one deal share a prefix. */
export const gameKey = (record: GameRecord): string => `${dealKey(record)}:${record.id}`;

export const roundOf = ({ origin }: { readonly origin: Origin }): Round | undefined =>
  origin.kind === "tournament" ? origin : undefined;
