"""The style sheets, scripts and libraries that all pages share."""

import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from kraken_book.site import npm
from kraken_book.site.cache import checksum
from kraken_rules.steps.assets import asset, trimmed

FROM_STEPS = ("steps.css", "steps.js", "taps.js", "voice.js", "sharing.js")
_IMPORT = re.compile(r'(?m)^import [^;]* from "\./([\w-]+\.js)";\n')


class Assets(NamedTuple):
    files: dict[str, bytes]
    version: str  # pages put it in each address, so that no browser keeps an old script
    scripts: str  # the version of the scripts alone: a page works only with those of its time
    imported: list[str]  # the scripts that other scripts import
    worker: str  # the service worker, which `front.py` completes


def assets_of(book: Path) -> Assets:
    files = {f"static/{path.name}": path.read_bytes() for path in (book / "static").iterdir()}
    code = [name for name in files if name.endswith((".js", ".css"))]
    files |= {name: trimmed(files[name].decode()).encode() for name in code}
    files |= {f"static/{name}": asset(name).encode() for name in FROM_STEPS}
    worker = joined("service-worker.js", files)
    files = {name: files[name] for name in files if not name.startswith("static/service-")}
    own = b"".join(content for name, content in files.items() if name.endswith(".js")).decode()
    for name, content in library(npm.QR_CODES, "The site will have no QR codes").items():
        files[f"static/{npm.QR_CODES.name}/{name}"] = content
    names = sorted(files)
    scripts = [name for name in names if name.startswith("static/") and name.endswith(".js")]
    return Assets(
        files,
        version=checksum(b"".join(files[name] for name in names) + worker.encode())[:10],
        scripts=checksum(b"".join(files[name] for name in scripts)),
        imported=sorted(set(re.findall(r'from "\./([\w-]+\.js)"', own))),
        worker=worker,
    )


def joined(script: str, files: Mapping[str, bytes]) -> str:
    """A module and all that it imports, as one script. Their top-level names must differ."""
    parts: dict[str, str] = {}

    def add(name: str) -> None:
        source = files[f"static/{name}"].decode()
        for imported in _IMPORT.findall(source):
            add(imported)
        parts[name] = re.sub(r"(?m)^export ", "", _IMPORT.sub("", source))

    add(script)
    return "".join(parts.values())


def library(package: npm.Package, loss: str) -> dict[str, bytes]:
    try:
        contents = package.contents()
    except npm.Unavailable as error:
        print(f"Warning: {error}. {loss}; build again when you are online.", file=sys.stderr)
        return {}
    # Many static servers do not know that .mjs is JavaScript.
    return {name.replace(".mjs", ".js"): content for name, content in contents.items()}
