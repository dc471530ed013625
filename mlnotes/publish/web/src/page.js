// The one script that every chapter loads. It is small, and fetches the rest only when needed.
import { attachCells } from "./cells.js";
import { say } from "./config.js";
import { attachExplorer } from "./explorer.js";

const explorers = document.querySelectorAll(".mlnotes-explorer");
const notice = document.querySelector(".mlnotes-notice");

if (location.protocol === "file:") {
  for (const line of [notice, ...document.querySelectorAll(".mlnotes-status")]) {
    line.textContent = say.fromFile;
  }
} else {
  notice.textContent = say.live;
  explorers.forEach((element) => attachExplorer(element));
  attachCells(document.querySelectorAll("div.cell"));
}
