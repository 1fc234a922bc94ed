/** Finds a full Chromium. The headless shell will not do: it reports no installability errors. */
import { accessSync, constants, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Keeps the browser from calling home, which stalls it on a closed network. */
export const CHROMIUM_ARGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  // The first two load hidden pages with every window. This list replaces Playwright's, whence the rest.
  `--disable-features=${[
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    "AimEnabled",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "Translate",
  ]}`,
];

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_PROGRAMS = [
  "Chromium/Application/chrome.exe",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/** @type {(folders: (string | undefined)[], names: string[]) => string[]} */
const within = (folders, names) =>
  names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * `CHROMIUM_PATH`, when set, is the only place looked at, so that a mistake in it is not passed over.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { env } = process;
  if (env.CHROMIUM_PATH) return [env.CHROMIUM_PATH].find(isProgram);
  const macPrograms = MAC_APPS.map((app) => `${app}.app/Contents/MacOS/${app}`);
  return [
    ...within(env.PATH?.split(delimiter) ?? [], COMMANDS),
    ...within(["/Applications", join(homedir(), "Applications")], macPrograms),
    ...within([env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]], WINDOWS_PROGRAMS),
    chromium.executablePath(),
  ].find(isProgram);
}
