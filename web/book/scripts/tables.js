// Marks the tables whose rows a phone shows one under another, as columns of sentences do not fit.

for (const table of document.querySelectorAll("table")) {
  /** A cell with more letters than this is a sentence, and not a name or a figure. */
  const LONGEST_NAME = 30;
  const headings = [...table.querySelectorAll("th")].map((heading) => heading.textContent ?? "");
  const cells = [...table.querySelectorAll("td")];
  const hasSentences = cells.some((cell) => (cell.textContent ?? "").length > LONGEST_NAME);
  if (headings.length > 2 && hasSentences) {
    table.classList.add("stacked");
    cells.forEach((cell) => (cell.dataset.heading = headings[cell.cellIndex]));
  }
}
