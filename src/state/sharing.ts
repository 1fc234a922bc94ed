import { addressOf, copyText, hasShareSheet, openShareSheet } from "../platform/sharing";

export interface Share {
  readonly address: string;
  /** Absent where the system has no share sheet. Both give false on failure. */
  readonly send?: () => Promise<boolean>;
  readonly copy: () => Promise<boolean>;
}

export function shareOf(title: string, query: string): Share {
  const address = addressOf(query);
  return {
    address,
    send: hasShareSheet() ? () => openShareSheet(`Pyramid Solitaire: ${title}`, address) : undefined,
    copy: () => copyText(Promise.resolve(address)),
  };
}
