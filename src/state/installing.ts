import { signal } from "@preact/signals";
import { forgetsAfterAWeek, isInstalled, isIos, watchInstall } from "../platform/install";

/** How this browser installs the app, if it can. */
export type InstallWay = "installed" | "insecure" | "prompt" | "ios" | "browserMenu";

const prompt = signal<(() => Promise<unknown>) | undefined>(undefined);
const installed = signal(isInstalled());

export const recordsExpire: boolean = forgetsAfterAWeek();

export function installWay(): InstallWay {
  if (installed.value) return "installed";
  if (!isSecureContext) return "insecure";
  return isIos() ? "ios" : prompt.value ? "prompt" : "browserMenu";
}

export function showInstallPrompt(): void {
  prompt
    .peek()?.()
    .catch(() => {});
  prompt.value = undefined;
}

export function listenForInstall(): void {
  watchInstall(
    (show) => {
      prompt.value = show;
    },
    () => {
      installed.value = true;
    },
  );
}
