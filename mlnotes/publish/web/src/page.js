// The one script that every page loads. It is small, and fetches the rest only when needed.
import { addHiddenInput } from "./cell.js";
import { say } from "./config.js";
import { find, findAll } from "./dom.js";
import { Notebook } from "./notebook.js";
import { attachPanel } from "./panel.js";
import { followProgress } from "./progress.js";
import { withAddress } from "./transfer.js";

const notice = document.querySelector(".mlnotes-notice");

if (location.protocol === "file:") {
  for (const line of document.querySelectorAll(".mlnotes-notice, .mlnotes-status")) {
    line.textContent = say.fromFile;
  }
} else {
  followProgress();
  for (const commands of findAll(document, "[data-with-address]", HTMLElement)) {
    commands.textContent = withAddress(commands.dataset.withAddress ?? "");
  }
  for (const advice of document.querySelectorAll(".mlnotes-fill-in")) advice.remove();
  if (notice) {
    const elements = findAll(document, "div.cell", HTMLElement);
    elements.forEach(addHiddenInput);
    const notebook = new Notebook(elements.filter((cell) => cell.querySelector(".cell_input")));
    notice.textContent = document.querySelector(".tag_needs-install") ? say.mostlyLive : say.live;
    attachPanel(find(document, ".mlnotes-ways", HTMLElement), notebook);
  }
}
