"""Follows every link of a built site, also those that the build takes on trust from outputs."""

import base64
import re
import zlib
from html import unescape
from os.path import normpath
from pathlib import Path
from urllib.parse import unquote, urlsplit

# Not an HTML parser: most links sit in the step-throughs' JSON, with their quotes escaped.
_LINKS = [re.compile(name + rb'=\\?"([^"\\]*)') for name in (b" href", b" src")]
_ID = re.compile(rb' id=\\?"([^"\\]+)')
_POOL = re.compile(rb"data-deflated>([^<]*)")


def inflated(pool):
    return zlib.decompress(base64.b64decode(pool))


def broken(site):
    site = site.resolve()
    files = {path for path in site.rglob("*") if path.is_file()}
    ids, links = {}, {}
    for path in sorted(file for file in files if file.suffix in (".html", ".svg")):
        html = path.read_bytes()
        html += b"".join(map(inflated, _POOL.findall(html)))
        ids[path] = {found.decode() for found in set(_ID.findall(html))}
        links[path] = {found.decode() for each in _LINKS for found in set(each.findall(html))}
    for path in links:
        shared = path.with_name("shapes.svg")  # a demonstration's script brings the same shapes
        ids[path] |= ids.get(shared, set())
        for link in sorted(links[path]):
            address = urlsplit(unescape(link))
            if address.scheme or address.netloc:
                continue
            target = Path(normpath(path.parent / unquote(address.path))) if address.path else path
            anchor = unquote(address.fragment)
            if target not in files:
                yield f"{path.relative_to(site)}: broken link to {link}: there is no such file"
            # A link to a step is read by the script, and is no anchor.
            elif anchor and "example=" not in anchor and anchor not in ids.get(target, ()):
                yield f"{path.relative_to(site)}: broken link to {link}: there is no such anchor"
