interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

export const isInstalled = (): boolean =>
  matchMedia("(display-mode: standalone)").matches ||
  ("standalone" in navigator && navigator.standalone === true);

/** An iPad calls itself a Mac, but has a touch screen. */
export const isIos = (): boolean =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** Safari, and every browser on iOS, deletes a site's data after seven days without a visit. */
export const forgetsAfterAWeek = (): boolean =>
  !isInstalled() && (isIos() || /^(?!.*(Chrom|Android)).*Macintosh.*Safari/.test(navigator.userAgent));

/** Chromium alone hands over a prompt, which can be shown once. */
export function watchInstall(
  onPrompt: (show: () => Promise<unknown>) => void,
  onInstalled: () => void,
): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    onPrompt(() => (event as InstallPromptEvent).prompt());
  });
  addEventListener("appinstalled", onInstalled);
}

export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
