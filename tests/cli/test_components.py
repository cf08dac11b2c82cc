"""An owner's own cards: export, check, and files as spreadsheets really save them."""

import codecs
import csv
import io
import json
import re
import shutil
import subprocess
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from html.parser import HTMLParser

import pytest

import kraken_rules
from kraken_rules.cli import main
from tests.engine.helpers import bots_play, labels, play_at_random, seen, through_json
from tests.engine.kraken_up.helpers import CARDS, GAME, PRIZES, components
from tests.steps import pools
from tests.support import AWKWARD

FILES = ["cards.csv", "prizes.csv", "ships.csv", "tentacles.csv"]
LABEL = "stand-in, not the published cards"
HEADER = "name,kind,copies,food,points,height,checked"
FILLER = "Sprat,fixed,60,1,1,L,yes"
OWN = components(
    [*CARDS, ("Säynävä, pêché", "fixed", 2, 2, 5, 3), ("Åsa’s öring", "fixed", 1, 0, 6, 1)]
)
OWN["ships"][1]["checked"] = OWN["cards"][1]["checked"] = False


def run(*words):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as error:
        status = main([str(word) for word in words])
    return status, out.getvalue(), error.getvalue()


def export(folder, *more):
    return run("components", "export", "kraken-up", folder, *more)


def check(folder):
    return run("components", "check", "kraken-up", folder)


def problems(folder):
    status, out, error = check(folder)
    *lines, total = error.replace(f"{folder}/", "").splitlines() or [""]
    assert (status, out, total) == (1, "", f"Problems: {len(lines)}")
    return lines


def as_text(rows, end="\r\n", **dialect):
    file = io.StringIO()
    csv.writer(file, lineterminator=end, **dialect).writerows(rows)
    return file.getvalue()


def saved(edit=list, encoding="utf-8", before="", after="", **dialect):
    """A way to turn a sheet's rows into a file."""
    return lambda rows: (before + as_text(edit(rows), **dialect) + after).encode(encoding)


def write(folder, sheets=OWN, save=None):
    for name, table in sheets.items():
        header = list(OWN[name][0])
        rows = [[*list(row.values())[:-1], "yes" if row["checked"] else "no"] for row in table]
        (folder / f"{name}.csv").write_bytes((save or saved())([header, *rows]))
    return folder


def retype(folder, name, *lines, encoding="utf-8"):
    (folder / f"{name}.csv").write_bytes("\r\n".join([*lines, ""]).encode(encoding))


def read(folder):
    return GAME.start(2, 1, components=folder).record()["components"]


def cells_of(path):
    return list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "own").mkdir()
    return write(tmp_path / "own")


# Export


def test_export_writes_comma_separated_utf_8_with_a_byte_order_mark(tmp_path):
    target = tmp_path / "new" / "my cards"
    status, out, _error = export(target)
    assert (status, sorted(path.name for path in target.iterdir())) == (0, FILES)
    assert "invented" in out
    for name in FILES:
        assert (target / name).read_bytes().startswith(codecs.BOM_UTF8)
        header, *rows = cells_of(target / name)
        assert header[-1] == "checked"
        assert {(len(row), row[-1]) for row in rows} == {(len(header), "no")}
    assert cells_of(target / "cards.csv")[0] == HEADER.split(",")


def test_the_exported_set_passes_the_check_and_gives_our_own_game(tmp_path):
    export(tmp_path)
    status, out, _error = check(tmp_path)
    assert (status, "played by 2, 3, 4 players" in out) == (0, True)
    for given in (tmp_path, str(tmp_path)):
        assert GAME.start(3, 1, components=given) == GAME.start(3, 1)


@pytest.mark.parametrize("name", ["tentacles.csv", "Cards.CSV"])
def test_export_overwrites_nothing_without_force(tmp_path, name):
    for each in (name, "notes.txt"):
        (tmp_path / each).write_text("mine")
    status, _out, error = export(tmp_path)
    assert status == 1
    assert re.search(f"{name}.*--force", error)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"] * 2
    assert export(tmp_path, "--force")[0] == 0
    assert GAME.start(2, 1, components=tmp_path) == GAME.start(2, 1)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_export_tidies_an_owners_files_in_place(folder):
    write(folder, save=saved(encoding="cp1252", delimiter=";"))
    assert export(folder, "--components", folder, "--force")[0] == 0
    assert cells_of(folder / "cards.csv")[-1] == ["Åsa’s öring", "fixed", "1", "0", "6", "1", "yes"]
    assert read(folder) == OWN


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_force_keeps_what_somebody_typed_and_never_replaces_a_backup(folder):
    first = (folder / "cards.csv").read_bytes()
    assert "cards.csv.1.bak" in export(folder, "--force")[1]
    (folder / "cards.csv").write_text("Christmas cards to send")
    export(folder, "--force")
    files = contents(folder)
    assert files["cards.csv.1.bak"] == first
    assert files["cards.csv.2.bak"] == b"Christmas cards to send"
    assert export(folder, "--force")[0] == 0
    assert contents(folder) == files


def test_an_export_that_cannot_be_written_changes_nothing(folder):
    before = contents(folder)
    words = ["components", "export", "kraken-up", folder, "--components", folder, "--force"]
    limited = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", sys.executable, "-m", "kraken_rules"]
    done = subprocess.run([*limited, *words], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert contents(folder) == before


def test_export_keeps_the_owners_columns_and_notes(folder, tmp_path):
    lines = ["My ships", ";Notes;Points;Qty;Id", 'Bow;"torn\ncorner";12,0;;7', "# The rest"]
    retype(folder, "ships", *lines, "Deck;=A1;8;3;", "Promo;;5;0;", ";ask Åsa;;;")
    assert export(tmp_path / "copy", "--components", folder)[0] == 0
    assert cells_of(tmp_path / "copy" / "ships.csv") == [
        ["My ships"],
        ["", "points", "copies", "checked", "Notes", "Id"],
        ["Bow", "12", "1", "no", "torn\ncorner", "7"],
        ["# The rest"],
        ["Deck", "8", "3", "no", "'=A1", ""],
        ["Promo", "5", "0", "no", "", ""],
        ["", "", "", "", "ask Åsa", ""],
    ]
    assert read(tmp_path / "copy") == read(folder)
    export(tmp_path / "again", "--components", tmp_path / "copy")
    assert contents(tmp_path / "again") == contents(tmp_path / "copy")


def test_a_broken_set_is_not_exported(folder, tmp_path):
    (folder / "ships.csv").unlink()
    status, _out, error = export(tmp_path / "copy", "--components", folder)
    assert (status, "ships.csv: the file is missing" in error) == (1, True)
    assert not (tmp_path / "copy").exists()


def test_export_to_a_file_or_for_a_game_with_known_cards_gets_one_line(folder):
    for (status, _out, error), cause in (
        (export(folder / "cards.csv"), "cards.csv"),
        (run("components", "export", "feed-the-kraken", folder), "kraken-up, tiny-epic-pirates"),
    ):
        assert (status, error.count("\n"), cause in error) == (1, 1, True)


def only_card(name):
    return components([(name, "fixed", 56, 2, 1, 1)])


@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@SUM(A1)", "'=1+1", AWKWARD, "a;b,c|d"])
def test_a_name_stays_text_in_exported_csv_and_reads_back_as_it_was(folder, tmp_path, name):
    # The apostrophe is how a spreadsheet's user asks for text.
    write(folder, only_card("'" + name if name.startswith("'") else name))
    assert export(tmp_path / "copy", "--components", folder)[0] == 0
    cell = cells_of(tmp_path / "copy" / "cards.csv")[1][0]
    assert cell in (name, f"'{name}")
    assert cell[0] not in "=+-@"
    assert read(tmp_path / "copy") == only_card(name)


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def step_through(state, tmp_path):
    """The page, and the markup of its steps."""
    record, page = tmp_path / "game.json", tmp_path / "game.html"
    record.write_text(json.dumps(state.record()))
    assert run("replay", record, "--html", page)[0] == 0
    html = page.read_text("utf-8")
    return Page(html), Page(pools.markup(html))


def first_turn(folder):
    return play_at_random(GAME.start(2, 1, components=folder), 1)[:7]


@pytest.mark.parametrize("name", ["=1+1", AWKWARD, "</script><b>", "{card}", "]]>&amp;"])
def test_a_name_stays_text_in_words_pictures_and_the_step_through(folder, tmp_path, name):
    plain = step_through(first_turn(write(folder, only_card("Sprat")))[-1], tmp_path)
    game = first_turn(write(folder, only_card(name)))
    view = game[2].view(0)
    assert name in view.describe("en")
    assert name in labels(view.svg("en"))
    page, steps = step_through(game[-1], tmp_path)
    assert (page.tags, steps.tags) == (plain[0].tags, plain[1].tags)
    assert f"Player 1 ({name})" in steps.text


def test_the_step_through_of_a_checked_set_shows_none_of_our_invented_cards(folder, tmp_path):
    page, steps = step_through(first_turn(write(folder, components()))[-1], tmp_path)
    assert "Old boot" not in page.text + steps.text


# Playing with the set


def test_a_record_replays_after_the_files_are_deleted(folder):
    state = play_at_random(GAME.start(4, 1, components=folder), 1)[-1]
    record = through_json(state.record())
    shutil.rmtree(folder)
    assert record["components"] == OWN
    assert kraken_rules.replay(record) == state


def simulate(*more):
    return run("simulate", "kraken-up", "--players", 2, "--games", 6, *more)


def test_simulate_plays_with_the_owners_values(folder):
    # Where nothing is worth a point, every win is shared.
    cards, prizes = [("Sprat", "fixed", 56, 1, 0, 1)], dict.fromkeys(PRIZES, 0)
    write(folder, components(cards, ships=[0], prizes=prizes))
    status, out, _error = simulate("--components", folder)
    assert (status, re.findall(r"Seat \d +(\d+)", out)) == (0, ["6", "6"])
    assert "*" not in out


def test_simulate_keeps_the_label_while_any_row_is_unchecked(folder):
    assert LABEL in simulate()[1]
    alone = simulate("--components", folder)[1]
    assert LABEL in alone
    assert simulate("--components", folder, "--jobs", 2)[1] == alone


def test_simulate_and_start_name_the_first_problem_and_point_to_the_check(folder):
    retype(folder, "ships", "points", "many", "lots")
    complaint = r"ships\.csv, row 2, column points: 'many'.*1 more.*components check"
    status, _out, error = simulate("--components", folder)
    assert status == 1
    assert re.search(complaint, error)
    with pytest.raises(ValueError, match=complaint):
        read(folder)


# Files as people save them


def each_cell(change):
    return lambda rows: [[change(cell) for cell in row] for row in rows]


def numbers(pattern):
    return each_cell(lambda cell: pattern.format(cell) if isinstance(cell, int) else cell)


def all_but_names(change):
    names = {card["name"] for card in OWN["cards"]}
    return each_cell(lambda cell: cell if cell in names else change(str(cell)))


def ticks(yes, no):
    return each_cell(lambda cell: {"yes": yes, "no": no}.get(cell, cell))


def in_one_column(rows):
    return [[as_text([row], end="")] for row in rows]


def numbered(rows):
    return [[number or "", *row] for number, row in enumerate(rows)]


SAVED = {
    "semicolons": saved(delimiter=";"),
    "tabs": saved(delimiter="\t"),
    "bars": saved(delimiter="|"),
    "all quoted": saved(quoting=csv.QUOTE_ALL),
    "text quoted": saved(quoting=csv.QUOTE_NONNUMERIC, delimiter=";"),
    "byte-order mark": saved(encoding="utf-8-sig", quoting=csv.QUOTE_ALL),
    "two byte-order marks": saved(encoding="utf-8-sig", before="\ufeff"),
    "Excel's Unicode text": saved(encoding="utf-16", delimiter="\t"),
    "big-endian UTF-16": saved(encoding="utf-16-be", before="\ufeff"),
    "unmarked UTF-16": saved(encoding="utf-16-le"),
    "unmarked big-endian UTF-16": saved(encoding="utf-16-be"),
    "Windows-1252": saved(encoding="cp1252", delimiter=";"),
    "CR": saved(end="\r"),
    "decomposed accents": saved(each_cell(lambda cell: str(cell).replace("ä", "a\u0308"))),
    "LF": saved(end="\n"),
    "CR CR LF": saved(end="\r\r\n"),
    "mixed line ends": lambda rows: (as_text(rows[:2], "\r") + as_text(rows[2:], "\n")).encode(),
    "no last line end": lambda rows: as_text(rows).rstrip().encode(),
    "DOS end-of-file mark": saved(after="\x1a"),
    "capitals": saved(all_but_names(str.upper)),
    "title case": saved(all_but_names(str.title)),
    "lower case": saved(all_but_names(str.lower)),
    "stray spaces": saved(each_cell("  {} ".format)),
    "no-break and zero-width spaces": saved(each_cell("\u00a0{}\u200b\t".format)),
    "space before a quote": lambda rows: "\n".join(
        " , ".join(f'"{c}"' for c in r) for r in rows
    ).encode(),
    "line breaks in cells": saved(each_cell(lambda cell: str(cell).replace(" ", "\n") + "\n")),
    "empty rows": saved(lambda rows: [r for row in rows for r in ([], [" "] * len(row), row)]),
    "thousands of empty rows": saved(after=",,,,,,\r\n" * 5000),
    "empty columns": saved(
        lambda rows: [[c for cell in row for c in ("", cell, "")] for row in rows]
    ),
    "a title": saved(before="Kraken Up, my copy; typed in 2026\r\n\r\n", delimiter=";"),
    "a title that is a heading": saved(before="Points\r\nName,Åsa\r\n"),
    "a title with an inch mark": saved(before='The 5" box\r\n'),
    "reordered columns": saved(lambda rows: [row[::-1] for row in rows]),
    "a column of notes": saved(
        lambda rows: [[*rows[0], "Notes"], *([*r, "a, b"] for r in rows[1:])]
    ),
    "numbered rows": saved(numbered),
    "a repeated header": saved(lambda rows: [*rows[:3], rows[0], *rows[3:]]),
    "headings with colons": saved(lambda rows: [[f"{cell}:" for cell in rows[0]], *rows[1:]]),
    "2.0": saved(numbers("{}.0")),
    "2,0 between semicolons": saved(numbers("{},0"), delimiter=";"),
    "2,00 in quotes": saved(numbers("{},00")),
    "numbers forced to text": saved(numbers("'{}")),
    "leading zeros": saved(numbers("0{}")),
    "sep=;": saved(before="sep=;\r\n", delimiter=";"),
    "sep=, after a mark": saved(before='"sep=,"\n', encoding="utf-8-sig"),
    "sep= saved as a row": saved(before="sep=;;;;;;\r\n", delimiter=";"),
    "opened as one column and saved": saved(in_one_column, delimiter=";"),
    "one column, every row quoted": saved(in_one_column, quoting=csv.QUOTE_ALL),
    "TRUE and FALSE": saved(ticks("TRUE", "FALSE")),
    "TOSI and EPÄTOSI": saved(ticks("TOSI", "EPÄTOSI"), encoding="cp1252", delimiter=";"),
    "x and nothing": saved(ticks("x", "")),
    "1.0 and 0.0": saved(ticks("1.0", "0.0")),
    "1,0 and 0,0": saved(ticks("1,0", "0,0"), delimiter=";"),
    "Checked?": saved(each_cell(lambda cell: "Checked?" if cell == "checked" else cell)),
    "empty rows with a tick box": saved(
        lambda rows: [*rows, [""] * (len(rows[0]) - 1) + ["FALSE"]]
    ),
    "empty rows with a row number": saved(lambda rows: numbered([*rows, [""] * len(rows[0])])),
    "a tick with its emoji selector": saved(ticks("✔\ufe0f", "")),
    "all at once": saved(
        lambda rows: [
            ["", *row[::-1], ""]
            for row in numbers(" {},0 ")(
                all_but_names(lambda c: int(c) if c.isdigit() else c.upper())(rows)
            )
        ],
        encoding="utf-16",
        before="sep=;\rMy cards\r;;\r",
        delimiter=";",
        end="\r",
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_gives_the_same_game_as_a_clean_one(folder, way):
    clean, before = GAME.start(3, 1, components=folder), (folder / "cards.csv").read_bytes()
    write(folder, save=SAVED[way])
    assert (folder / "cards.csv").read_bytes() != before
    assert read(folder) == OWN
    assert GAME.start(3, 1, components=folder) == clean


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "name",
    ["Sirène", "Ääliö", "Île", "Zeeëgel", "Jack’s", "Bœuf", "“Nessie”", "Œuf", "Šprotti", "Plop…"],
)
def test_a_lone_accented_name_keeps_its_letters(folder, encoding, name):
    retype(folder, "cards", HEADER, f"{name},fixed,60,1,1,L,yes", encoding=encoding)
    assert read(folder)["cards"][0]["name"] == name


def test_check_shows_accented_names_as_it_read_them(folder):
    retype(folder, "cards", HEADER, FILLER, "Sirène,fixed,1,1,1,L,yes", encoding="cp850")
    out = check(folder)[1]
    assert re.search(r"as they were read: 'SirŠne'\n.*CSV UTF-8", out)


def test_a_file_that_fits_none_of_the_encodings_is_refused(folder):
    retype(folder, "cards", HEADER, FILLER, "Åsa,fixed,1,1,1,L,yes", encoding="mac_roman")
    (problem,) = problems(folder)
    assert "save it as CSV UTF-8" in problem


def test_the_case_of_file_names_and_of_our_card_names_does_not_matter(tmp_path):
    export(tmp_path)
    for name in FILES:
        (tmp_path / name.upper()).write_bytes((tmp_path / name).read_bytes().upper())
        (tmp_path / name).unlink()
    assert GAME.start(2, 1, components=tmp_path) == GAME.start(2, 1)


@pytest.mark.parametrize(
    "lines",
    [
        ["points", "12", "10"],
        ["Points", "", "points", "12.0", "10.0"],
        ["points", "12,0", "10,0"],
    ],
    ids=" ".join,
)
def test_without_a_checked_column_the_values_count_as_invented(folder, lines):
    retype(folder, "ships", *lines)
    assert read(folder)["ships"] == [{"points": n, "checked": False} for n in (12, 10)]


def test_a_baby_or_mermaid_needs_no_points(folder):
    retype(folder, "cards", HEADER, "Tiddler,Baby kraken,30,1,,1", "Siren,mermaid,30,1,,lair")
    faces = seen(GAME.start(2, 1, components=folder), 0)["hand"]
    found = {(face["kind"], face["points"], face["height"]) for face in faces}
    assert found == {("baby", 0, 1), ("mermaid", 0, "L")}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ('"Salty" Pete', '"Salty" Pete'),
        ('Pete "Salty"', 'Pete "Salty"'),
        ('"Big" Pete "Salty"', '"Big" Pete "Salty"'),
        ('"""Salty"", Pete"', '"Salty", Pete'),
        ('5" sprat', '5" sprat'),
        *((name, name) for name in ("Total", "None", "-", "# 1", "Name")),
    ],
)
def test_a_name_is_read_as_typed(folder, typed, name):
    retype(folder, "cards", HEADER, f"{typed},fixed,60,1,1,L,yes", FILLER)
    assert [card["name"] for card in read(folder)["cards"]] == [name, "Sprat"]


def test_dashes_units_and_plurals_are_read_as_meant(folder):
    header = "Name,Kind,Qty,Food,Points (VP),Height,name (fi)"
    retype(folder, "cards", header, "Boot,fixed,x30,–,2 pts,L,Saapas", "Wee,Babies,30×,none,n/a,1")
    meant = components([("Boot", "fixed", 30, 0, 2, "L"), ("Wee", "baby", 30, 0, 0, 1)])
    assert read(folder)["cards"] == [card | {"checked": False} for card in meant["cards"]]


@pytest.mark.parametrize("heading", ["copies", "Count", "Quantity", "kpl"])
def test_copies_count_on_a_sheet_that_has_a_row_for_each_card(folder, heading):
    retype(folder, "ships", f"points,{heading}", "12,", "8,3", "5,0")
    assert [ship["points"] for ship in read(folder)["ships"]] == [12, 8, 8, 8]


def test_tentacles_may_be_given_as_ranges(folder):
    retype(folder, "tentacles", "number,checked", "1-4,yes", "5,yes", "6 to 16,yes")
    assert read(folder) == OWN
    assert export(folder, "--components", folder, "--force")[0] == 0
    assert read(folder) == OWN


def test_check_names_every_row_and_column_that_it_passes_over(folder):
    lines = ["My ships", "card,points,checked,notes", "Bow,12,yes", "# Total,12", ",,,ask Åsa"]
    retype(folder, "ships", *lines, ",,FALSE")
    assert read(folder)["ships"] == [{"points": 12, "checked": True}]
    out = check(folder)[1]
    assert "ships.csv: rows that are not read as cards: 1, 4, 5, 6\n" in out
    assert "ships.csv: columns that the game does not use: 'card', 'notes'\n" in out


def test_a_card_that_is_the_sum_of_the_others_counts_once_its_owner_says_so(folder):
    retype(folder, "ships", "points,checked", "1,", "2,", "3,", "6,no")
    assert len(read(folder)["ships"]) == 4
    assert "row 5: this is the sum of the rows above" in check(folder)[1]


@pytest.mark.parametrize(
    "padding",
    ["," * 200_000, ",,,,,,no\n" * 20_000, "# " + '""x,' * 50_000, " " * 500_000],
    ids=["cells", "rows", "quotes", "spaces"],
)
def test_padding_takes_linear_time(folder, padding):
    with (folder / "cards.csv").open("a") as file:
        file.write(padding)
    started = time.process_time()
    assert read(folder) == OWN
    assert time.process_time() - started < 5  # quadratic time would be minutes


# Problems


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        (["card,points,checked", "Bow,12,yes", "Total,12,"], "row 3: 'Total' makes this a total"),
        ([",points", "Bow,12", "Yhteensä:,12"], "row 3.*a total"),
        (["points,notes", "12,", "12,sum of all"], "row 3.*a total"),
        (["points", "12", "10", "9", "31"], "row 5.*sum of the rows above"),
        (["points,copies", "12,1", "8,3", "36,4"], "row 4.*sum of the rows above"),
        (["card,points", "Bow,12", "Stern,"], "row 3, column points: it is empty"),
        (["points,checked", ",no", "10,no"], "row 2, column points: it is empty"),
        (["points,checked", "####,yes"], "row 2, column points"),
        (["12,yes", "points,checked", "10,yes"], "row 1.*above the header"),
        (["points,checked,notes", '12,no,"', '10,no,"'], "row 2.*takes in the next row"),
        (["points,copies", "12,999999999"], "row 2.*over 1000"),
    ],
    ids=lambda value: "/".join(value) if isinstance(value, list) else "",
)
def test_a_row_that_may_or_may_not_be_a_card_is_refused(folder, lines, complaint):
    retype(folder, "ships", *lines)
    (problem,) = problems(folder)
    assert re.match(rf"ships\.csv\W+{complaint}", problem)


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("cards.xlsx", "workbook.*Save As.*CSV"),
        ("Kraken.ods", "workbook.*Save As.*CSV"),
        ("cards.csv.txt", "rename"),
    ],
)
def test_a_file_that_was_saved_as_something_else_is_named(folder, name, advice):
    (folder / "cards.csv").rename(folder / name)
    (problem,) = problems(folder)
    assert re.match(rf"cards\.csv.*'{name}'.*{advice}", problem)


def test_check_says_that_a_workbook_beside_the_file_is_not_read(folder):
    (folder / "cards.xlsx").touch()
    assert "'cards.xlsx' is not" in check(folder)[1]


def test_a_name_over_the_limit_is_refused_on_every_way_in(folder):
    longest, too_long = only_card("x" * 10_000), only_card("x" * 10_001)
    assert read(write(folder, longest)) == longest
    record = GAME.start(2, 1, components=longest).record()
    limit = "column name: it has 10,001 characters, and the limit is 10,000"
    assert problems(write(folder, too_long)) == [f"cards.csv, row 2, {limit}"]
    with pytest.raises(ValueError, match=limit):
        GAME.start(2, 1, components=too_long)
    with pytest.raises(ValueError, match=limit):
        kraken_rules.replay(record | {"components": too_long})


def test_check_lists_every_problem_with_file_row_and_column(folder):
    rows = ["Eel,fish,2,two,1,1,yes", "", ",fixed,-1,1,1.5,top,maybe", "Cod,fixed,1,1,,1,yes"]
    retype(folder, "cards", "My cards", HEADER, FILLER, *rows)
    retype(folder, "ships", "points;checked", "12;yes", "#REF!;yes")
    retype(folder, "prizes", "prize,points", *(f"{p},1" for p in PRIZES), "four mermaids,20")
    retype(folder, "tentacles", "nr,checked", "1,yes")
    assert sorted(line.partition(":")[0] for line in problems(folder)) == sorted(
        [
            *(f"cards.csv, row 4, column {column}" for column in ("kind", "food")),
            *(
                f"cards.csv, row 6, column {c}"
                for c in ("name", "copies", "points", "height", "checked")
            ),
            "cards.csv, row 7, column points",
            "ships.csv, row 3, column points",
            "prizes.csv, row 7, column prize",
            "tentacles.csv, row 1, column number",
        ]
    )


def test_one_problem_in_a_row_does_not_hide_another(folder):
    retype(folder, "cards", HEADER, FILLER, "Eel,fixed,2,two,,1,yes")
    assert [re.search(r"column (\w+)", line)[1] for line in problems(folder)] == ["food", "points"]


def test_rows_are_counted_as_a_spreadsheet_shows_them(folder):
    retype(folder, "cards", "sep=,", HEADER, '"Giant\nsprat",fixed,60,1,1,L', "Eel,fixed,2,x,1,1")
    assert problems(folder) == ["cards.csv, row 3, column food: 'x' is not a whole number"]


@pytest.mark.parametrize(
    ("rows", "complaint"),
    [
        (["Eel,fixed,2,1,1.000,1,yes"], "row 3, column points.*thousand"),
        (['Eel,fixed,2,1,"1,000",1,yes'], "row 3, column points.*thousand"),
        (['Eel,fixed,2,1,"2,5",1,yes'], "row 3, column points.*whole number"),
        (["Eel,fixed,2,1,02-Jan,1,yes"], "row 3, column points.*02-Jan"),
        (["Eel,fixed,=1+1,1,1,1,yes"], r"row 3, column copies.*1\+1"),
        (["Eel,fixed,,1,1,1,yes"], "row 3, column copies.*empty"),
        (["Eel,fixed,2,1,1,I,yes"], "row 3, column height.*L, 1, 2 or 3"),
        (["Eel,fixed,2,1,1"], "row 3, column height.*empty"),
        (["Eel,fixed,2,1,1,1,?"], "row 3, column checked.*yes, no"),
        (["E\ael,fixed,2,1,1,1,yes"], "row 3, column name.*control"),
        (["Eel, giant,fixed,2,1,1,1,yes"], "row 3, column 8.*quotes"),
        (["Eel,fixed,2,2,0,3,1,yes"], "row 3, column 8.*separator"),
        (["Eel,fixed,2,2,0,3,1,"], "row 3"),
        (["Eel;fixed;2;1;1;1;yes"], "row 3, column kind"),
        (["Total,,60,,,,"], "row 3: 'Total' makes this a total"),
        (["Check these again"], "row 3, column kind.*is a note.*#"),
        (["Eel,fixed,-,1,1,1,yes"], "row 3, column copies"),
        (["Eel,fixed,2,1,1-2,1,yes"], "row 3, column points"),
        (["Eel,fixed,2,1,1,1,*"], "row 3, column checked"),
        (['"Eel,fixed,2,1,1,1,yes', 'Cod 5",fixed,2,1,1,1,yes'], "row 3.*takes in the next row"),
        (['"Eel,fixed,2,1,1,1,yes', "Cod,fixed,2,1,1,1,yes"], "row 3.*quotation mark"),
        (['"Eel,fixed,2,1,1,1,yes', '"Cod",fixed,2,1,1,1,yes'], "row 3.*quotation mark"),
    ],
    ids=lambda value: ascii(value[-1]) if isinstance(value, list) else "",
)
def test_an_ambiguous_row_gets_a_message_that_names_the_cause(folder, rows, complaint):
    retype(folder, "cards", HEADER, FILLER, *rows)
    assert re.match(rf"cards\.csv\W+{complaint}", problems(folder)[0])


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "no header row.*points"),
        (b"12\n10\n", "no header row.*points"),
        (b"PK\x03\x04\x14\x00", "workbook.*Save As"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "workbook.*Save As"),
        (b"points,Points\n12,10\n", "row 1, column points.*2 of these"),
        ("points\n12\n".encode("utf-16")[:-1], "UTF-8"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_table_gets_one_message(folder, content, complaint):
    (folder / "ships.csv").write_bytes(content)
    (problem,) = problems(folder)
    assert re.match(rf"ships\.csv.*{complaint}", problem)


def test_missing_doubled_and_unreadable_files_are_all_named(folder):
    assert "no such folder" in problems(folder / "nowhere")[0]
    shutil.copy(folder / "cards.csv", folder / "Cards.csv")
    (folder / "ships.csv").unlink()
    (folder / "tentacles.csv").unlink()
    (folder / "tentacles.csv").mkdir()
    cards, ships, tentacles = problems(folder)
    assert "Cards.csv, cards.csv differ only in case" in cards
    assert ships == "ships.csv: the file is missing"
    assert tentacles.startswith("tentacles.csv: ")


def test_a_prize_that_is_missing_or_contradicted_is_named(folder):
    retype(folder, "prizes", "prize,points", *(f"{p},1" for p in list(PRIZES)[:4]), "one mermaid,2")
    twice, missing = problems(folder)
    assert re.match(r"prizes\.csv, row 6, column prize.*twice", twice)
    assert re.match(r"prizes\.csv, column prize.*'three mermaids'", missing)


# What is refused, and what is not


def sprats(copies):
    return [("Sprat", "fixed", copies, 1, 1, 1)]


ODD_SETS = {
    "one kind of card": components(sprats(56)),
    "a thousand cards": components(sprats(1000)),
    "a thousand different cards": components(
        [(f"No. {n}", "fixed", 1, n % 3, n, n % 3 + 1) for n in range(1000)]
    ),
    "no food at all": components([("Stone", "fixed", 62, 0, 1, 3)]),
    "huge values": components([("Whale", "fixed", 62, 9, 999_999, 3)]),
    "negative points": components([("Mine", "fixed", 62, 2, -5, 1)], ships=[-1, 0]),
    "heights above 3": components(
        [*CARDS, ("Gull", "fixed", 20, 1, 9, 4), ("Jet", "fixed", 20, 1, 9, 7)]
    ),
    "only babies, with points": components([("Tiddler", "baby", 62, 1, 2, "L")]),
    "one name for several faces": components(
        [("Fish", "fixed", 20, n, n, n + 1) for n in range(3)]
    ),
    "a card with no copies": components([*CARDS, ("Promo", "fixed", 0, 1, 1, 1)]),
    "a very long name": components([("Sprat " * 200 + "!", "fixed", 62, 1, 1, 1)]),
    "no ship": components(ships=[]),
    "ten equal ship cards": components(ships=[5] * 10),
    "prizes upside down": components(prizes=dict(zip(PRIZES, [1, 9, 9, 0, -3], strict=True))),
    "equal tentacle numbers": components(tentacles=[1] * 16),
    "spare tentacles": components(tentacles=range(0, 400, 10)),
    "no mermaids and no prizes for them": components(
        [*CARDS[:-1], *sprats(8)], prizes={"most babies": 7, "second most babies": 3}
    ),
}


@pytest.mark.parametrize("odd", ODD_SETS)
def test_a_playable_set_is_accepted_however_odd_and_plays_to_the_end(folder, odd):
    assert check(write(folder, ODD_SETS[odd]))[0] == 0
    for players in (2, 4):
        game = play_at_random(GAME.start(players, 1, components=folder), 1)
        for state in (*game[::25], game[-1]):
            for seat in (0, "all"):
                assert "Player 2" in labels(state.view(seat).svg("en"))
        assert "The totals" in game[-1].view().describe("en")
        assert kraken_rules.replay(through_json(game[-1].record())) == game[-1]
    assert bots_play(game[-20], 1).outcome.winners


@pytest.mark.parametrize(
    ("sheets", "can", "cannot", "cause"),
    [
        (components(sprats(54)), 3, 2, "need 56 fishing cards"),
        (components(tentacles=range(8)), 2, 3, "need 12 tentacles"),
    ],
    ids=["cards", "tentacles"],
)
def test_a_small_set_serves_the_tables_that_it_is_enough_for(folder, sheets, can, cannot, cause):
    status, out, _error = check(write(folder, sheets))
    assert (status, f"played by {can} players" in out, cause in out) == (0, True, True)
    assert bots_play(GAME.start(can, 1, components=folder), 1).outcome.winners
    with pytest.raises(ValueError, match=cause):
        GAME.start(cannot, 1, components=folder)


@pytest.mark.parametrize(
    ("sheets", "complaint"),
    [
        (components(sprats(53)), r"cards\.csv, column copies.*has 53"),
        (components(tentacles=range(7)), r"tentacles\.csv, column number.*has 7"),
        (components(sprats(1001)), r"cards\.csv, row 2, column copies.*over 1000"),
        (components(sprats(999_999_999)), r"cards\.csv, row 2, column copies.*over 1000"),
        (components(sprats(400) * 4), r"cards\.csv, row 4, column copies.*over 1000"),
        (components(sprats(1) * 1001), r"cards\.csv.*1000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_set_too_small_or_too_large_to_play_is_refused(folder, sheets, complaint):
    (problem,) = problems(write(folder, sheets))
    assert re.match(complaint, problem)


def test_a_file_over_a_megabyte_is_refused(folder):
    path = folder / "ships.csv"
    clean = path.read_bytes()
    padded = (clean + (b" " * 999 + b"\n") * 1001)[: 10**6 + 1]
    path.write_bytes(padded[:-1])
    assert read(folder) == OWN
    path.write_bytes(padded)
    assert problems(folder) == ["ships.csv: larger than 1 MB"]
