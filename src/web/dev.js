// Only `scripts/dev` loads this. It keeps the page's styles as their files are, with no build and no reload.

{
  const names = document.currentScript?.dataset.styles?.split(" ") ?? [];
  const element = document.head.appendChild(document.createElement("style"));

  const follow = async () => {
    const read = async (/** @type {string} */ name) =>
      (await fetch(`live-${name}`, { cache: "no-cache" })).text();
    const rules = await Promise.all(names.map(read)).then(
      (texts) => texts.join("\n"),
      () => element.textContent,
    );
    if (rules !== element.textContent) element.textContent = rules;
    // The later part brings the styles that it was built with.
    document.adoptedStyleSheets = [];
    setTimeout(follow, 500);
  };
  follow();
}
