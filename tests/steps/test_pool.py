import json

from kraken_rules.steps.assets import trimmed
from kraken_rules.steps.pool import Pool, in_common
from tests.steps.pools import absolute

CARD = '<g><rect width="3"/><text>Tuna &amp; co</text></g>'


def text(entries, number):
    entry = entries[number]
    return entry if isinstance(entry, str) else "".join(text(entries, each) for each in entry)


def holding(*pieces):
    pool = Pool()
    pool.group([pool.markup(piece) for piece in pieces])
    return pool.json()


def test_markup_comes_back_whole_and_a_piece_is_stored_once():
    pieces = [f'<g x="{x}">{CARD}</g>tail' for x in range(50)]
    packed = holding(*pieces)
    assert text(absolute(json.loads(packed)), -1) == "".join(pieces)
    assert packed.count("Tuna") == 1


def test_pages_build_on_what_enough_of_them_share():
    pages = [holding(CARD, f"<p>Only on {name}</p>") for name in "abc"]
    common = in_common(pages, fewest=3)
    own = Pool(common)
    root = own.absorb(pages[1])[-1]
    assert "Only" not in common.json()
    assert "Tuna" not in own.json()
    both = json.loads(common.json()) + json.loads(own.json())
    assert text(absolute(both), root) == f"{CARD}<p>Only on b</p>"


def test_no_name_can_end_the_script_that_holds_a_pool():
    pool, name = Pool(), "</SCRIPT><!--<script>"
    pool.add(name)
    assert "</" not in pool.json()
    assert "<!" not in pool.json()
    assert json.loads(pool.json()) == [name]


def test_a_script_is_sent_without_its_comments_but_with_its_addresses():
    source = '/**\n * Why.\n */\nfunction f() {\n  // Why.\n  return "https://a/*b*/";\n}\n'
    assert trimmed(source) == '\nfunction f() {\nreturn "https://a/*b*/";\n}\n'
