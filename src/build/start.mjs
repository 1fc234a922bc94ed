/** `npm start`. The server runs in this process, so that it gets the arguments and the signals. */
import { installAndBuildOrExit } from "./ready.mjs";

installAndBuildOrExit();
process.argv.splice(2, 0, "serve");
await import(new URL("../../dist/cli/main.js", import.meta.url).href);
