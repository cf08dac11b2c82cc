// Inline, so that the root page never shows in the wrong language first.
{
  const tags = [...navigator.languages];
  try {
    tags.unshift(localStorage.getItem("kraken-rules/language") ?? "");
  } catch {
    // Without storage, the browser's languages decide.
  }
  const homes = { ...document.currentScript?.dataset };
  const lang = tags.map((tag) => tag.split("-")[0]).find((code) => Object.hasOwn(homes, code));
  if (lang && lang !== document.documentElement.lang) location.replace(homes[lang] ?? "");
}
