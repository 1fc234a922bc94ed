import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { settings } from "../../state/preferences";

export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => {
    matches.value = media.matches;
  });
  return matches;
}

export function followTheme(): void {
  const prefersDark = mediaSignal("(prefers-color-scheme: dark)");
  const prefersContrast = mediaSignal("(prefers-contrast: more)");
  const root = document.documentElement;
  effect(() => {
    const system = prefersContrast.value ? "contrast" : prefersDark.value ? "dark" : "light";
    root.dataset.theme = settings.value.theme === "system" ? system : settings.value.theme;
    const sky = getComputedStyle(root).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", sky);
  });
}
