import { buzz, type Cue, playSound } from "../platform/senses";
import { settings } from "./preferences";

export function cue(name: Cue): void {
  const { sound, haptics } = settings.peek();
  if (sound) playSound(name);
  if (haptics) buzz(name);
}
