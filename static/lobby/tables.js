/** Sitting down at tables. The server commits to its dice secret first, and then this browser adds entropy. */

import { ensureLogin, post } from "../js/api.js";
import { recall, remember } from "../js/store.js";
import { toastError } from "../js/toast.js";

const ENTROPY_KEPT = 200;

export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

function freshEntropy() {
  const entropy = hex(crypto.getRandomValues(new Uint8Array(16)));
  remember("entropy", [entropy, ...recall("entropy", [])].slice(0, ENTROPY_KEPT));
  return entropy;
}

export const isOurEntropy = (entropy) => recall("entropy", []).includes(entropy);

async function postCommitted(url, body) {
  await ensureLogin();
  const commitment = await post("/api/v1/commitments/");
  return post(url, { ...body, commitment: commitment.id, entropy: freshEntropy() });
}

export const createMatch = (body) => postCommitted("/api/v1/matches/", body);
export const rematch = (id) => postCommitted(`/api/v1/matches/${id}/rematch/`);

export async function joinMatch(id) {
  await ensureLogin();
  return post(`/api/v1/matches/${id}/join/`, { entropy: freshEntropy() });
}

export const matchPath = (id) => `/matches/${id}/`;

/** Do `work` once, however often `button` is pressed meanwhile. Gives its result, or null if it failed. */
export async function whileBusy(button, work, onError = toastError) {
  if (button.ariaBusy === "true") return null;
  button.ariaBusy = "true";
  try {
    return await work();
  } catch (error) {
    onError(error);
    return null;
  } finally {
    button.ariaBusy = null;
  }
}

/** Go to the match that `work` gives. The button stays busy until the page has gone. */
export async function goToMatch(button, work, onError) {
  const match = await whileBusy(button, work, onError);
  if (!match) return;
  button.ariaBusy = "true";
  addEventListener("pageshow", () => button.removeAttribute("aria-busy"), { once: true });
  location.assign(matchPath(match.id));
}
