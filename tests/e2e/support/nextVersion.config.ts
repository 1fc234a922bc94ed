/** Builds the app as a later version: every script differs, so every hashed name does. */
import { mergeConfig } from "vite";
import config from "../../../vite.config.ts";

const marked = { rolldownOptions: { output: { postFooter: "self.isNext=1" } } };

export default mergeConfig(config, { build: marked, worker: marked });
