import random
import subprocess
import sys
from pathlib import Path

import kraken_rules

ROOT = Path(__file__).parents[1]
SITE = ROOT / "_build/html"  # from `make book`; one build serves every test
LANGUAGES = ["en", "fi", "nl", "fr"]
LOOK_UP = ("faq", "rules", "glossary")  # pages that are not lessons
TOOLS = ("learn", "watch", "quiz", "table", "practice", "odds", "referee", "cards")
AWKWARD = '<b>&"Åsa'


def command(*words, cwd=ROOT, **more):
    """Runs `kraken-rules` from the package in `cwd`, if there is one."""
    line = [sys.executable, "-m", "kraken_rules", *map(str, words)]
    return subprocess.run(line, cwd=cwd, capture_output=True, text=True, timeout=1200, **more)


def finished_game(name="feed-the-kraken", players=5, seed=4):
    names = [AWKWARD, "</script>", "{seat}", "Diego", "Eva"][:players]
    state, choose = kraken_rules.game(name).start(names=names, seed=seed), random.Random(seed)
    while state.outcome is None:
        state = state.play(choose.choice(state.legal_moves(state.to_move[0])))
    return state
