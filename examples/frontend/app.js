/** A frontend on another origin: log in, read /choose/, post to /battle/. It uses no cookie. */

import { SITE } from "./config.js";

const $ = (id) => document.getElementById(id);
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const showError = (error) => ($("news").textContent = error.message);

async function call(path, body) {
  const headers = { Accept: "application/json", "Content-Type": "application/json" };
  if (sessionStorage.token) headers.Authorization = `Bearer ${sessionStorage.token}`;
  const response = await fetch(SITE + path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (response.status === 401) delete sessionStorage.token;
  if (!response.ok) throw new Error(answer.error.message);
  return answer;
}

function goToGoogle(google) {
  sessionStorage.state = crypto.randomUUID();
  location.href = `${google.authorize_url}?${new URLSearchParams({
    client_id: google.client_id,
    redirect_uri: location.origin + location.pathname,
    response_type: "id_token",
    scope: "openid profile email",
    state: sessionStorage.state,
    nonce: crypto.randomUUID(),
  })}`;
}

/** Google sends the browser back with an id_token, which the site exchanges for a token of its own. */
async function returnFromGoogle(google) {
  const reply = new URLSearchParams(location.hash.slice(1));
  if (!reply.has("state") || reply.get("state") !== sessionStorage.state) return;
  history.replaceState(null, "", location.pathname);
  if (reply.has("error")) throw new Error("Google login was cancelled.");
  const { meta } = await call("/_allauth/app/v1/auth/provider/token", {
    provider: "google",
    process: "login",
    token: { client_id: google.client_id, id_token: reply.get("id_token") },
  });
  sessionStorage.token = meta.access_token;
}

async function chooseFleet() {
  const { username, budget, ships, formations } = await call("/choose/");
  $("welcome").textContent = `Welcome, ${username}. You have ${budget} to spend.`;
  for (const ship of ships) {
    const label = make("label", { textContent: `${ship.name}, at ${ship.price}` });
    label.append(make("input", { name: ship.key, type: "number", min: 0, value: 4, required: true }));
    $("ships").append(label);
  }
  $("fleet").elements.F.append(...formations.map(({ id, name }) => new Option(name, id)));
  $("login").hidden = true;
  $("fleet").hidden = false;
}

async function fight() {
  const { winner, report } = await call("/battle/", { attacker: Object.fromEntries(new FormData($("fleet"))) });
  $("news").textContent = winner ? "You won the battle." : "You lost the battle.";
  const rounds = Object.values(report).map(({ a, d }) => make("li", { textContent: `Attacker ${a}, defender ${d}` }));
  $("report").replaceChildren(...rounds);
}

async function playAsGuest() {
  sessionStorage.token = (await call("/api/v1/auth/guest/", {})).token;
  await chooseFleet();
}

async function start() {
  const { guests, google } = await call("/api/v1/auth/options/");
  Object.assign($("google"), { hidden: !google, onclick: () => goToGoogle(google) });
  Object.assign($("guest"), { hidden: !guests, onclick: () => playAsGuest().catch(showError) });
  $("login").hidden = false;
  await returnFromGoogle(google);
  if (sessionStorage.token) await chooseFleet();
}

$("fleet").onsubmit = (event) => {
  event.preventDefault();
  fight().catch(showError);
};
start().catch(showError);
