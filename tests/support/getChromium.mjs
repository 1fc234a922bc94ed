import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium } from "./chromium.mjs";

const DEBIAN_INSTALL = "apt-get update && apt-get install -y --no-install-recommends chromium";
const PLAYWRIGHT_INSTALL = "npx playwright install --no-shell chromium";

const HOW_TO_INSTALL = `The browser tests need Chromium, Chrome or Edge. Do one of these, then run them again:
  anywhere   ${PLAYWRIGHT_INSTALL}
  Debian     sudo apt-get install chromium
  macOS      brew install --cask google-chrome
  Windows    winget install Google.Chrome
  or set CHROMIUM_PATH to a browser that you already have.`;

/**
 * Installs a Chromium if there is none.
 * @returns {string | undefined} What to do, if there still is none.
 */
export function getChromium() {
  if (findChromium()) return undefined;
  const { CHROMIUM_PATH } = process.env;
  if (CHROMIUM_PATH) return `CHROMIUM_PATH is ${CHROMIUM_PATH}, which is not a program: correct or unset it.`;
  // Debian's package comes first where it can, since it brings the libraries that the browser needs.
  const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  for (const command of canUseApt ? [DEBIAN_INSTALL, PLAYWRIGHT_INSTALL] : [PLAYWRIGHT_INSTALL]) {
    console.log(`No Chromium was found. Trying: ${command}`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    spawnSync(command, { shell: true, stdio: "inherit", env });
    if (findChromium()) return undefined;
  }
  return HOW_TO_INSTALL;
}
