"""What a page's step-throughs have in common is written once."""

import base64
import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from kraken_book.site.outputs import Output, in_order
from kraken_rules.steps.markup import sprite
from kraken_rules.steps.pool import Pool, in_common

COMMON = 2  # demonstrations. What only one of them holds stays on its own page.


class Demonstrations(NamedTuple):
    script: str  # gives a page the shapes, and the pool that the demonstrations build on
    shapes: str  # the same as a file, for readers without scripts
    cases: dict[str, Output]


def _deflated(pool: Pool) -> str:
    return base64.b64encode(zlib.compress(pool.json().encode(), 9)).decode()


def _rooted(output: Output, pool: Pool, name: str) -> Output:
    where = {"data-root": str(pool.absorb(output.pool)[-1]), "data-pool": name}
    return replace(output, attributes={**output.attributes, **where}, pool="")


def pooled(cells: Mapping[int, list[Output]]) -> tuple[dict[int, list[Output]], str]:
    """The outputs without pools of their own, and the page's pool, deflated."""
    pool = Pool()
    rooted = {
        number: [_rooted(output, pool, "page") if output.pool else output for output in outputs]
        for number, outputs in cells.items()
    }
    if not any(output.pool for output in in_order(cells)):
        return rooted, ""
    return rooted, _deflated(pool)


def demonstrations(faqs: Sequence[Output]) -> Demonstrations:
    cases = {id_: Output(**case) for faq in faqs for id_, case in faq.cases.items()}
    common = in_common([case.pool for case in cases.values()], COMMON)
    for id_, case in cases.items():
        own = Pool(common)
        cases[id_] = replace(_rooted(case, own, "faq"), pool=_deflated(own))
    shapes = sprite({shape for faq in faqs for shape in faq.shapes})
    script = (
        f"globalThis.krakenPool = {common.json()};\n"
        f'document.body.insertAdjacentHTML("beforeend", {json.dumps(shapes)});\n'
    )
    return Demonstrations(script, shapes, cases)
