import { installWay } from "./installing";
import { totals } from "./library";
import { type Action, makeOffer, offer } from "./notices";
import { notes, remember } from "./preferences";
import { openScreen, type Screen } from "./screens";

const opens = (label: string, screen: Screen): Action => ({ label, run: () => openScreen(screen) });

/** The offer on an empty profile. On iOS the installed app starts empty again, so installing comes early. */
export function welcome(): void {
  if (notes.peek().welcomed || totals.peek().games > 0) return;
  const second =
    installWay() === "ios" ? opens("Install", { name: "install" }) : opens("Restore", { name: "backup" });
  makeOffer({ text: "New here?", actions: [opens("Learn to play", { name: "lesson" }), second] });
  offer.subscribe((shown) => {
    if (!shown && !notes.peek().welcomed) remember({ welcomed: true });
  });
}
