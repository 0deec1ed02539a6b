// Draws the page's diagrams in the colours of its theme. Only a page that has one fetches Mermaid.

/* global mermaid, path_to_root */
{
  /** The least share of its full size at which a diagram's letters can be read. */
  const SMALLEST = 0.56;

  const figures = [...document.querySelectorAll(".diagram")];
  let drawnCount = 0;
  let drawnSettings = "";

  /** @returns {object} */
  const settings = () => {
    const style = getComputedStyle(document.documentElement);
    /** @param {string} name */
    const colour = (name) => style.getPropertyValue(`--${name}`);
    return {
      startOnLoad: false,
      suppressErrorRendering: true,
      theme: "base",
      // The default look fades the borders into a colour that is not the theme's.
      look: "classic",
      fontFamily: style.fontFamily,
      themeVariables: {
        darkMode: style.colorScheme === "dark",
        fontFamily: style.fontFamily,
        background: colour("bg"),
        primaryColor: colour("raised"),
        primaryTextColor: colour("fg"),
        primaryBorderColor: colour("violet"),
        secondaryColor: colour("panel"),
        tertiaryColor: colour("panel"),
        clusterBorder: colour("line"),
        lineColor: colour("faint"),
        textColor: colour("fg"),
        edgeLabelBackground: colour("bg"),
        labelBackgroundColor: colour("bg"),
        noteBkgColor: colour("panel"),
        noteTextColor: colour("fg"),
        noteBorderColor: colour("gold"),
        actorLineColor: colour("line"),
        sequenceNumberColor: colour("bg"),
      },
      class: { hideEmptyMembersBox: true },
      flowchart: { nodeSpacing: 30, rankSpacing: 40 },
      sequence: { mirrorActors: false, actorMargin: 16, width: 90, height: 44, diagramMarginX: 8 },
    };
  };

  /**
   * A diagram that cannot be drawn is shown as its text.
   * @param {Element} figure
   */
  const draw = async (figure) => {
    try {
      const source = figure.getAttribute("data-source") ?? "";
      const { svg } = await mermaid.render(`diagram-${drawnCount++}`, source);
      const parsed = new DOMParser().parseFromString(svg, "text/html");
      const picture = /** @type {SVGSVGElement} */ (parsed.querySelector("svg"));
      picture.style.minWidth = `${SMALLEST * picture.viewBox.baseVal.width}px`;
      figure.replaceChildren(picture);
    } catch (error) {
      figure.classList.add("failed");
      console.error("a diagram could not be drawn:", error);
    }
  };

  const drawAll = async () => {
    const wanted = settings();
    if (JSON.stringify(wanted) !== drawnSettings) {
      drawnSettings = JSON.stringify(wanted);
      mermaid.initialize(wanted);
      await Promise.all(figures.map(draw));
    }
  };

  if (figures.length > 0) {
    const script = document.createElement("script");
    script.src = `${path_to_root}mermaid/mermaid.js`;
    script.onerror = () => figures.forEach((figure) => figure.classList.add("failed"));
    script.onload = () => {
      // mdBook names the theme in a class of the root.
      new MutationObserver(drawAll).observe(document.documentElement, {
        attributeFilter: ["class"],
      });
      drawAll();
    };
    document.head.append(script);
  }
}
