/** npm runs this before it packs the package, and when it installs the package from a git URL. */
import { installAndBuildOrExit } from "./ready.mjs";

installAndBuildOrExit();
