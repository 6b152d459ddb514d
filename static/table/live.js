/** Hearing that something changed: by a stream when one can be had, and by polling when not. */

import { backoff } from "./connection.js";

// The server pings every 15 s, so this much silence means that the stream has died unnoticed.
const SILENCE_MS = 40000;
const LONGEST_RECONNECT_MS = 30000;
const POLL_MS = 2000;
const HIDDEN_POLL_MS = 8000;

/**
 * `url()` gives the stream's address from the present cursor. `onChange(cursor)` and `onChat()` are
 * only nudges to go and read, so a doubled or missed one does no harm. Gives a function that reconnects.
 */
export function listen({ url, onChange, onChat }) {
  let stream = null;
  let failures = 0;
  let reconnect;
  let poll;

  function readAll() {
    onChange(null);
    onChat();
  }

  function keepPolling() {
    clearTimeout(poll);
    const again = () => {
      readAll();
      keepPolling();
    };
    poll = setTimeout(again, document.hidden ? HIDDEN_POLL_MS : POLL_MS);
  }

  function close() {
    stream?.close();
    clearTimeout(reconnect);
  }

  function lost() {
    close();
    readAll();
    keepPolling();
    reconnect = setTimeout(connect, backoff(failures + 1, LONGEST_RECONNECT_MS));
    failures += 1;
  }

  function expectMore() {
    clearTimeout(reconnect);
    reconnect = setTimeout(lost, SILENCE_MS);
  }

  function opened() {
    clearTimeout(poll);
    readAll();
  }

  function heard() {
    failures = 0;
    expectMore();
  }

  function connect() {
    close();
    keepPolling();
    // Browsers allow six connections to a site, so tabs in the background must not hold one each.
    if (document.hidden) return;
    stream = new EventSource(url());
    expectMore();
    stream.addEventListener("open", opened);
    stream.addEventListener("error", lost);
    for (const type of ["message", "chat", "ping"]) stream.addEventListener(type, heard);
    stream.addEventListener("message", (message) => onChange(message.lastEventId));
    stream.addEventListener("chat", onChat);
  }

  function resume() {
    readAll();
    connect();
  }

  document.addEventListener("visibilitychange", resume);
  addEventListener("online", resume);
  addEventListener("offline", lost);
  connect();
  return connect;
}
