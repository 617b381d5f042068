// Lets a person say what a table and its columns mean.

import { call } from "./api.js";
import { count, el, fill, notice, whileBusy } from "./dom.js";

const MAX_DESCRIPTION = 2000;
const MAX_MEANING = 500;

export function meaningsForm({ variable, columns, description, meanings }, session) {
  const said = Object.keys(meanings).length + Boolean(description);
  const summary = el("summary", "Say what it means", said > 0 && ` (${count(said, "note")})`);
  summary.dataset.place = `meanings ${variable}`;
  const details = el("details.meanings", summary);
  // A table may have thousands of columns, so their fields wait until they are wanted.
  details.addEventListener("toggle", () => details.append(form()), { once: true });

  function form() {
    const placeholder = "Such as: revenue is quantity times price";
    const about = el("input", { value: description, maxLength: MAX_DESCRIPTION, placeholder });
    const known = new Map(Object.entries(meanings));
    const inputs = columns.map((name) => [
      name,
      el("input", { value: known.get(name) ?? "", maxLength: MAX_MEANING }),
    ]);
    const [button, problem] = [el("button", "Save"), el("div", { role: "alert" })];
    button.dataset.place = summary.dataset.place;
    async function onsubmit(event) {
      event.preventDefault();
      const changed = inputs.filter(([name, input]) => input.value !== (known.get(name) ?? ""));
      const json = {
        description: about.value,
        meanings: Object.fromEntries(changed.map(([name, input]) => [name, input.value])),
      };
      await whileBusy(button, async () => {
        await call("PATCH", session.tableUrl(variable), { json });
        await session.refresh();
      }).catch((error) => fill(problem, notice("error", error.message)));
    }
    return el(
      "form",
      { onsubmit },
      el("label", "About the table", about),
      el("div.fields", inputs.map(([name, input]) => el("label", name, input))),
      problem,
      el("div.row", el("p", "The model reads these notes with each question."), button),
    );
  }
  return details;
}
