// Gives the page of a source file the book's theme, and colours its code.

/* global hljs */
{
  let theme = matchMedia("(prefers-color-scheme: dark)").matches ? "navy" : "light";
  try {
    theme = localStorage.getItem("mdbook-theme") ?? theme;
  } catch {
    // Storage is blocked, so the reader cannot have chosen one.
  }
  document.documentElement.className = theme;

  addEventListener("DOMContentLoaded", () => {
    document.querySelectorAll("code").forEach((code) => hljs.highlightBlock(code));
  });
}
