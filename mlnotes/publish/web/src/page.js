// The one script that every chapter loads. It is small, and fetches the rest only when needed.
import { attachCells } from "./cells.js";
import { say } from "./config.js";
import { attachExplorer } from "./explorer.js";

const explorers = document.querySelectorAll(".mlnotes-explorer");
const notice = document.querySelector(".mlnotes-notice");

// Chromium can leave a text box in the font that it had before the Chinese one arrived.
document.fonts.addEventListener("loadingdone", () => {
  for (const box of document.querySelectorAll(".mlnotes-control textarea")) box.style.textRendering = "geometricPrecision";
});

if (location.protocol === "file:") {
  for (const line of [notice, ...document.querySelectorAll(".mlnotes-status")]) {
    line.textContent = say.fromFile;
  }
} else {
  notice.textContent = say.live;
  explorers.forEach((element) => attachExplorer(element));
  attachCells(document.querySelectorAll("div.cell"));
}
