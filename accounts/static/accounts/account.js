/** A switch takes effect when it is flipped. Its form's button is for browsers without scripts. */

for (const toggle of document.querySelectorAll(".account .switch input")) {
  toggle.form.querySelector("button").hidden = true;
  toggle.addEventListener("change", () => toggle.form.requestSubmit());
}
