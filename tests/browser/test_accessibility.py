"""axe at WCAG 2.2 AA on every kind of page and in its main states, light and dark."""

import pytest

from kraken_rules.site.npm import Package
from tests.browser.conftest import DESKTOP, PHONE

AXE = Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    ["axe.min.js"],
)
RUN = """async () => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
TABS = [f".tabs button:nth-child({n})" for n in range(2, 6)]
# Each page, and what is pressed there in turn. It is checked before and after each.
PAGES = {
    "index": [],
    "en/feed-the-kraken/index": [],
    "fi/feed-the-kraken/mutiny": ["[data-step=choice] >> nth=2", ".kraken-key summary", "a.term"],
    "nl/tiny-epic-pirates/setup": [".code summary"],
    "en/kraken-up/faq": ["[data-show]"],
    "en/kraken-up/faq/early-reveal": [],
    "fr/kraken-up/rules": [],
    "fr/kraken-up/glossary": [],
    "en/feed-the-kraken/learn": ["[data-go=next]"],
    "en/kraken-up/quiz": ["[data-step=choice]", "[data-go=next]"],
    "en/feed-the-kraken/table": [*TABS[:3], "[data-do=start]", "[data-do=close]", TABS[3]],
    "fi/kraken-up/table": TABS[2:],
    "nl/tiny-epic-pirates/table": TABS[2:],
}


@pytest.fixture(scope="module")
def axe():
    return AXE.contents()["axe.min.js"].decode()


@pytest.mark.parametrize(
    ("scheme", "viewport"), [("light", PHONE), ("dark", DESKTOP)], ids=["light", "dark"]
)
@pytest.mark.parametrize("name", PAGES)
def test_axe_finds_nothing(visit, axe, name, scheme, viewport):
    address = f"notebooks/{name}.html" if "/" in name else f"{name}.html"
    page = visit(address, viewport, color_scheme=scheme)
    page.evaluate(axe)
    assert page.evaluate(RUN) == []
    for selector in PAGES[name]:
        page.locator(f"{selector} >> visible=true").first.click()
        page.wait_for_load_state("networkidle")
        assert page.evaluate(RUN) == [], selector


def test_axe_would_notice(visit, axe):
    page = visit("index.html")
    page.evaluate(axe)
    page.evaluate("document.querySelector('.promise').style.color = '#ccc'")
    assert page.evaluate(RUN)[0].startswith("color-contrast")
