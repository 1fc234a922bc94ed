import { notes } from "../../state/preferences";

export function lastBackupText(): string {
  const { backupAt } = notes.value;
  return backupAt
    ? `Last backup: ${new Date(backupAt).toLocaleDateString("en-GB", { dateStyle: "medium" })}`
    : "No backup made yet";
}
