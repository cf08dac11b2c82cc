"""The `kraken-rules` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from kraken_rules.cli import interrupts
from kraken_rules.engine.checks import listed
from kraken_rules.engine.plain import LONGEST_VALUE, LONGEST_WORD, plain
from kraken_rules.engine.text import LANGUAGES, SOURCE_LANGUAGE
from kraken_rules.facade import GAMES

EXAMPLES = {
    "build": ["build", "build --lang fi --out public"],
    "serve": ["serve", "serve --share", "serve --lang nl --port 8080"],
    "lab": ["lab", "lab --lang fi", "lab --sources", "lab -- --no-browser --port 8899"],
    "sync": ["sync", "sync --lang fr"],
    "replay": [
        "replay game.json --lang fi --seat 3",
        "replay game.json --html game.html",
        "replay game.json --html game.html --seat all",
    ],
    "simulate": [
        "simulate feed-the-kraken --players 7 --games 1000",
        "simulate feed-the-kraken --players 7 --option journey=long --jobs 2",
        "simulate feed-the-kraken --players 7 --option table_talk=true --compare",
        "simulate kraken-up --players 4 --rivals random --components my-cards",
    ],
    "components": ["components export kraken-up my-cards", "components check kraken-up my-cards"],
}
BOOK = ("build", "serve", "lab", "sync")  # every other command has a module of its own


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        message = plain(message, LONGEST_WORD)
        if message.startswith("unrecognized"):
            message += f"; choose from: {listed(self._option_string_actions)}"
        self.exit(2, f"{self.prog}: {message}\n")


def _examples(lines: Sequence[str]) -> str:
    return "examples:\n" + "\n".join(f"  kraken-rules {line}" for line in lines)


def _parsers() -> tuple[_Parser, dict[str, _Parser]]:
    layout = argparse.RawDescriptionHelpFormatter
    parser = _Parser(
        prog="kraken-rules",
        description="A rulebook that runs.",
        epilog=_examples([lines[0] for lines in EXAMPLES.values()]),
        formatter_class=layout,
    )
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, purpose: str) -> _Parser:
        epilog = _examples(EXAMPLES[name])
        return commands.add_parser(
            name, help=purpose, description=purpose, epilog=epilog, formatter_class=layout
        )

    build = command("build", "Build the book as a static site.")
    serve = command("serve", "Build the book and serve it on this computer.")
    lab = command("lab", "Open your own copy of the notebooks in JupyterLab.")
    sync = command("sync", "Update catalogues, translated notebooks and stored outputs.")
    for each in (build, serve):
        each.add_argument("--out", type=Path, metavar="DIR", help="default: _build/html")
        each.add_argument("--url", default="", help="the site's public address, for link previews")
    for each in (build, serve, sync):
        each.add_argument("--lang", choices=LANGUAGES, help="only this language")
        each.add_argument("--game", choices=GAMES, help="only this game")
    serve.add_argument("--port", type=int, help="default: 8000, or any free port if that is taken")
    lab.add_argument("--lang", choices=LANGUAGES, help="default: this computer's language")
    serve.add_argument("--share", action="store_true", help="also to guests on the local network")
    lab.add_argument("--sources", action="store_true", help="for authors: the book's own notebooks")
    lab.add_argument("jupyter", nargs="*", metavar="ARGUMENT", help="after --, for JupyterLab")

    replay = command("replay", "Tell the story of a game record.")
    replay.add_argument("file", type=Path, metavar="FILE")
    replay.add_argument("--lang", choices=LANGUAGES, default=SOURCE_LANGUAGE)
    replay.add_argument(
        "--seat", metavar="N", help='as seat N knows it, counting from 1, or "all" for all secrets'
    )
    replay.add_argument("--html", type=Path, metavar="OUT", help="write a step-through instead")

    simulate = command("simulate", "Let the bots play, and show how often each side wins.")
    simulate.add_argument("game", choices=GAMES, metavar="GAME", help=listed(GAMES))
    simulate.add_argument("--players", type=int, required=True, metavar="N")
    simulate.add_argument("--games", type=int, default=1000, metavar="K", help="default: 1000")
    simulate.add_argument("--jobs", type=int, default=1, metavar="J", help="processes; default: 1")
    simulate.add_argument("--seed", type=int, default=0, help="of the first game; default: 0")
    simulate.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    simulate.add_argument("--components", type=Path, metavar="DIR", help="your own card values")
    against = simulate.add_mutually_exclusive_group()
    against.add_argument(
        "--rivals", metavar="HABIT", help="how all but seat 1 play: random, always-eat, ..."
    )
    against.add_argument(
        "--compare", action="store_true", help="each side as bots, and playing at random"
    )

    components = command("components", "Write a game's cards as CSV files, or check such files.")
    components.add_argument("action", choices=("export", "check"))
    components.add_argument("game", choices=GAMES, metavar="GAME", help=listed(GAMES))
    components.add_argument("folder", type=Path, metavar="DIR")
    components.add_argument("--force", action="store_true", help="replace files, keeping backups")
    components.add_argument(
        "--components", type=Path, metavar="DIR", help="export this set, tidied, instead of ours"
    )
    return parser, commands.choices


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:  # the process is ours
        interrupts.stop_once()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return interrupts.INTERRUPTED


def _run(words: list[str]) -> int:
    parser, commands = _parsers()
    if not words:
        parser.print_help()
        return 0
    arguments, unknown = parser.parse_known_args(words)
    name = arguments.command
    if unknown:
        commands[name].error(f"unrecognized arguments: {plain(' '.join(unknown), LONGEST_VALUE)}")
    arguments.words = words
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # names and translations, whatever the locale
    try:
        module, function = ("book", "run") if name in BOOK else (name, name)
        status: int = getattr(import_module(f"{__name__}.{module}"), function)(arguments)
        sys.stdout.flush()
    except ModuleNotFoundError as error:
        return _fail(name, f'{error.name} is missing; add the book extra: pip install ".[book]"')
    except BrokenPipeError:
        # The reader has seen enough, as with `| head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        file = error.filename and plain(error.filename, LONGEST_WORD)
        return _fail(name, f"{file}: {error.strerror}" if file else error)
    except ValueError as error:
        return _fail(name, error)
    return status


def _fail(command: str, cause: object) -> int:
    lines = getattr(cause, "lines", [cause])  # only a report to an author has several
    print(f"kraken-rules {command}:", "\n".join(map(plain, lines)), file=sys.stderr)
    return 1
