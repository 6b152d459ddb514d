/** Small things that this browser remembers. Storage may be full or forbidden; then it simply forgets. */

const PREFIX = "wartable:";

export function recall(key, otherwise = null) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Nothing kept here is needed to play.
  }
}
