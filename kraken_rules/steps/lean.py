"""A picture in few letters, since every language's notebooks store their stills."""

import re
from collections import Counter, defaultdict
from html import escape
from string import ascii_letters
from xml.etree.ElementTree import Element, SubElement, fromstring

from kraken_rules.show.drawing import SVG

# Attributes that a style sheet can give as well.
_LOOK = re.compile(r"fill.*|stroke.*|color|opacity|font-size|font-weight|text-anchor")
_NUMBERS = ("d", "transform", "x", "y", "cx", "cy", "r", "rx", "ry", "width", "height")
_FOR_A_PAGE = ("class", "role", "aria-label")  # an image has no animation, and has its `alt`
_USE = 12  # letters that it takes to refer to a shape


def lean(svg: str) -> str:
    """Takes a standalone picture, which starts with its <defs>. The result draws the same."""
    root = fromstring(svg)
    for element in root.iter():
        _tidy(element)
    _unwrap(root)
    _draw_once(root)
    _shorten_ids(root)
    _share_looks(root)
    root.attrib = {"xmlns": SVG, **root.attrib}
    return _written(root)


def _name(number: int) -> str:
    more, letter = divmod(number, len(ascii_letters))
    return ascii_letters[letter] + (str(more) if more else "")


def _tidy(element: Element) -> None:
    element.tag = element.tag.rpartition("}")[2]
    for key, value in list(element.items()):
        if key in _FOR_A_PAGE or (key == "style" and value.startswith("--")):
            del element.attrib[key]
        elif key in _NUMBERS:
            value = re.sub(r"(?<![\d.])0\.", ".", value)
            element.set(key, value.replace(" -", "-") if key == "d" else value)


def _unwrap(parent: Element) -> None:
    """A group goes if it says nothing, or if its only child can say the same."""
    children: list[Element] = []
    for child in parent:
        _unwrap(child)
        if child.tag != "g":
            children.append(child)
        elif not child.attrib:
            children += child
        elif len(child) == 1 and _can_pass_down(child, child[0]):
            moves = child.get("transform", "") + child[0].get("transform", "")
            child[0].attrib |= child.attrib | ({"transform": moves} if moves else {})
            children.append(child[0])
        else:
            children.append(child)
    parent[:] = children


def _can_pass_down(group: Element, only: Element) -> bool:
    own = set(group.keys()) - {"transform"}
    return not own & set(only.keys()) and all(k == "id" or _LOOK.fullmatch(k) for k in own)


def _draw_once(root: Element) -> None:
    """A path, or what a group holds, becomes a shape where that is shorter than repeating it."""
    alike = defaultdict(list)
    for element in root.iter():
        if element.tag in ("g", "path") and not element.get("id"):
            alike[element.get("d") or "".join(map(_written, element))].append(element)
    for content, twins in alike.items():
        if len(twins) * (len(content) - _USE) > len(content) + _USE:
            name = f"again-{len(root[0])}"
            shape = SubElement(root[0], twins[0].tag, id=name)
            shape.extend(twins[0])
            for twin in twins:
                shape.attrib |= {"d": twin.attrib.pop("d")} if twin.tag == "path" else {}
                twin.tag, twin[:] = "use", []
                twin.set("href", f"#{name}")
            _draw_once(root)  # afresh, as some of the others have gone with them
            return


def _shorten_ids(root: Element) -> None:
    shapes = [shape for defs in root.findall("defs") for shape in defs if shape.get("id")]
    short = {f"#{shape.get('id')}": _name(number) for number, shape in enumerate(shapes)}
    for shape, name in zip(shapes, short.values(), strict=True):
        shape.set("id", name)
    for use in root.iter("use"):
        use.set("href", f"#{short[use.attrib['href']]}")
        # A shift alone is shorter as a place.
        shift = re.fullmatch(r"translate\((\S+) ([^\s)]+)\)", use.get("transform", ""))
        if shift and not {"x", "y"} & set(use.keys()):
            del use.attrib["transform"]
            use.attrib |= {
                axis: at for axis, at in zip("xy", shift.groups(), strict=True) if at != "0"
            }


def _look(element: Element) -> str:
    return ";".join(
        f"{key}:{value}{'px' * (key == 'font-size')}"
        for key, value in sorted(element.items())
        if _LOOK.fullmatch(key)
    )


def _share_looks(root: Element) -> None:
    """A look that recurs becomes a class, and a long one of its own a style."""
    looks = {element: _look(element) for element in root.iter()}
    shared = [
        look
        for look, uses in Counter(looks.values()).most_common()
        if uses * (len(look) - 7) > len(look) + 4
    ]
    for element, look in looks.items():
        if look in shared:
            said = {"class": _name(shared.index(look))}
        elif look.count(";") > 4 and "style" not in element.attrib:
            said = {"style": look}
        else:
            continue
        element.attrib = {k: v for k, v in element.items() if not _LOOK.fullmatch(k)} | said
    sheet = Element("style")
    sheet.text = "".join(f".{_name(number)}{{{look}}}" for number, look in enumerate(shared))
    if shared:
        root.insert(0, sheet)


def _written(element: Element) -> str:
    opening = element.tag + "".join(f' {key}="{escape(value)}"' for key, value in element.items())
    inside = escape(element.text or "") + "".join(map(_written, element))
    written = f"<{opening}>{inside}</{element.tag}>" if inside else f"<{opening}/>"
    return written + escape(element.tail or "")
