// For the 404 page of a site that was built without its address: tries each folder above this one.

const links = [...document.links].map((link) => [link, link.getAttribute("href")]);
const folders = location.pathname.split("/").slice(0, -1);
for (; folders.length; folders.pop()) {
  const root = `${location.origin}${folders.join("/")}/`;
  if ((await fetch(root + links[0][1], { method: "HEAD" })).ok) {
    for (const [link, path] of links) link.href = root + path;
    break;
  }
}
