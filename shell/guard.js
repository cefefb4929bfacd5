// A classic script, because it explains why the modules did not start.
{
  /** @param {(english: string) => string} tr */
  const explain = (tr) => {
    const curtain = document.getElementById("curtain");
    curtain?.querySelector("h2")?.replaceChildren(tr("Hangar could not start"));
    curtain
      ?.querySelector("p")
      ?.replaceChildren(
        location.protocol === "file:"
          ? tr(
              "Browsers do not run it straight from a folder. Serve it with “python3 serve.py” or any web server, and open that address.",
            )
          : tr(
              "Its scripts did not load, or this browser is too old for them. Reload the page. Hangar needs Chrome or Edge 114, Firefox 125 or Safari 17, or later.",
            ),
      );
    curtain?.querySelector(".progress")?.remove();
  };

  addEventListener("load", async () => {
    if ("hangar" in window) return;
    explain((english) => english);
    try {
      const { loadLanguage, tr } = await import("./language.js");
      await loadLanguage("");
      explain(tr);
    } catch {
      // The catalogue may be out of reach too, and then the English stays.
    }
  });
}
