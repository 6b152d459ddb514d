/** The last frame of each match that this browser has shown. */

import { recall, remember } from "../js/store.js";

const MATCHES_KEPT = 100;

export const lastSeen = (id) => new Map(recall("seen", [])).get(id) ?? null;

export function markSeen(id, frame) {
  if (frame <= (lastSeen(id) ?? -1)) return;
  const others = recall("seen", []).filter(([other]) => other !== id);
  remember("seen", [[id, frame], ...others].slice(0, MATCHES_KEPT));
}
