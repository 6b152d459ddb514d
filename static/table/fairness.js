/** The dice panel: what the server promised, what the players added, and at the end the proof. */

import { fill, h } from "../js/dom.js";
import { hex, seenBefore } from "../lobby/tables.js";

const step = (title, ...body) => h("li", { class: "stack tight" }, h("h3", null, title), body);
const note = (...text) => h("p", { class: "muted small" }, text);

function contribution(entropy, hash) {
  const seen = seenBefore(entropy);
  const mark = seen?.includes(hash)
    ? h("p", { class: "small text-good" }, "✓ From this browser, after it saw the fingerprint.")
    : h("p", { class: "small text-bad" }, "From this browser, which had not yet seen this fingerprint.");
  return h("li", null, h("code", null, entropy), seen && mark);
}

async function check(secret, hash, node) {
  // Pages served over plain HTTP have no SubtleCrypto.
  if (!crypto.subtle) return;
  const bytes = Uint8Array.from(secret.match(/../g), (pair) => Number.parseInt(pair, 16));
  const kept = hex(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))) === hash;
  node.classList.add(kept ? "text-good" : "text-bad");
  node.textContent = kept
    ? "✓ Your browser has checked it: the secret matches the fingerprint."
    : "✗ The secret does not match the fingerprint.";
}

function proof({ secret, hash }, record, id) {
  const result = h("p", { class: "small" });
  check(secret, hash, result);
  return [
    h("code", null, secret),
    result,
    h("a", { class: "btn", href: record, download: `wartable-${id}.json` }, "Download the record"),
    note("To repeat every roll and shuffle yourself, run ", h("code", null, "wartable verify FILE"), "."),
  ];
}

export function fairnessPanel(node, director) {
  let shown;
  return () => {
    const { fairness, id } = director.match;
    if (shown === JSON.stringify(fairness)) return;
    shown = JSON.stringify(fairness);
    const added = fairness.entropy.map((entropy) => contribution(entropy, fairness.hash));
    fill(
      node,
      step("The server chose a secret", note("It showed this SHA-256 fingerprint first, so it cannot change its mind."), h("code", null, fairness.hash)),
      step(
        "The players added chance",
        note("Every roll comes from the secret mixed with these, so the server could not pick its dice."),
        added.length > 0 ? h("ul", { class: "plain stack tight" }, added) : note("Nobody has added any."),
      ),
      fairness.secret
        ? step("The secret is out", proof(fairness, director.connection.url("record/"), id))
        : step("The secret comes out at the end", note("Then you can download the record and check every roll.")),
    );
  };
}
