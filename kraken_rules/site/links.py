"""Finds links in the built site that lead nowhere."""

import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

# Not an HTML parser: most links sit in the step-throughs' JSON, with their quotes escaped.
_LINK = re.compile(r' (?:href|src)=\\?"([^"\\]*)')
_ID = re.compile(r' id="([^"]+)"')


def broken(site: Path) -> Iterator[str]:
    site = site.resolve()
    pages = {path: path.read_text(encoding="utf-8") for path in sorted(site.rglob("*.html"))}
    ids = {path: set(_ID.findall(html)) for path, html in pages.items()}
    for path, html in pages.items():
        for link in sorted(set(_LINK.findall(html))):
            address = urlsplit(unescape(link))
            if address.scheme or address.netloc:
                continue
            target = (path.parent / unquote(address.path)).resolve() if address.path else path
            anchor = unquote(address.fragment)
            where = path.relative_to(site)
            if not target.is_relative_to(site) or not target.is_file():
                yield f"{where}: broken link to {link}: there is no such file in the site"
            # A link to a step is read by the script, and is no anchor.
            elif anchor and "example=" not in anchor and anchor not in ids.get(target, ()):
                yield f"{where}: broken link to {link}: that page has no such anchor"
