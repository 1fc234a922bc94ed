import "./ui/theme/theme.css";
import { render } from "preact";
import { start } from "./state/startup";
import { App } from "./ui/App";
import { followTheme } from "./ui/theme/followTheme";

followTheme();
// Only what loads after the board can fail here, and the game plays without it.
start(() => render(<App />, document.getElementById("app") as HTMLElement)).catch(console.warn);
