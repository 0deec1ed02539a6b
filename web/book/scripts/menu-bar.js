// Adds a link to the game to mdBook's bar, and leaves only two of its themes on offer.

/* global path_to_root */
{
  const play = document.createElement("a");
  Object.assign(play, { className: "play", href: `${path_to_root}../index.html` });
  play.append("Play");
  document.querySelector(".right-buttons")?.append(play);

  for (const theme of ["rust", "coal", "ayu"]) {
    document.querySelector(`#mdbook-theme-${theme}:not(.theme-selected)`)?.parentElement?.remove();
  }
  document.getElementById("mdbook-theme-navy")?.replaceChildren("Dark");
}
