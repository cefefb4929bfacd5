// A classic script, because it explains why the modules did not start.
{
  /** @param {string} text */
  const explain = (text) => {
    const curtain = document.getElementById("curtain");
    curtain?.querySelector("h2")?.replaceChildren("Hangar could not start");
    curtain?.querySelector("p")?.replaceChildren(text);
    curtain?.querySelector(".progress")?.remove();
  };

  addEventListener("load", () => {
    if ("hangar" in window) return;
    explain(
      location.protocol === "file:"
        ? "Browsers do not run it straight from a folder. Serve it with “python3 serve.py” or any web server, and open that address."
        : "Its scripts did not load, or this browser is too old for them. Reload the page. Hangar needs Chrome or Edge 114, Firefox 125 or Safari 17, or later.",
    );
  });
}
