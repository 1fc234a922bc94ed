/** npm runs this after `npm install`, before it packs the package, and when it installs from a git URL. */
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { installAndBuildOrExit, ROOT } from "./ready.mjs";

/**
 * To prepare `npm install -g <git URL>`, npm runs a second install inside a temporary clone. That one is
 * global too, so it links the clone in the package's place. npm would then unpack through the link, delete
 * the clone, and report success with nothing installed. A real folder in the link's place prevents that.
 */
function unlinkTemporaryClone() {
  const { npm_config_global_prefix: prefix, npm_package_name: name, _PACOTE_NO_PREPARE_ } = process.env;
  const isSecondInstallOver = basename(ROOT).startsWith("git-clone") && !_PACOTE_NO_PREPARE_;
  if (!isSecondInstallOver || !prefix || !name) return;
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(place) || realpathSync(place) !== realpathSync(ROOT)) return;
  unlinkSync(place);
  mkdirSync(place);
}

installAndBuildOrExit();
unlinkTemporaryClone();
