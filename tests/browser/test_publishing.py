"""What a host and a printer get."""

import io

from playwright.sync_api import expect
from pypdf import PdfReader

from kraken_rules.facade import game
from tests.support import LANGUAGES


def test_a_page_has_a_title_a_description_its_twins_and_a_preview(visit, site):
    page = visit("notebooks/fi/feed-the-kraken/mutiny.html")
    assert page.title() == "Kapina · Feed the Kraken · Kraken Rules"
    assert page.get_attribute("[property='og:title']", "content") == page.title()
    opening = page.locator("article p").first.inner_text()
    assert page.get_attribute("[name=description]", "content").startswith(opening[:60])
    twins = page.locator("link[hreflang]").evaluate_all("all => all.map(l => [l.hreflang, l.href])")
    assert twins == [
        [lang, f"{site}notebooks/{lang}/feed-the-kraken/mutiny.html"] for lang in LANGUAGES
    ]
    preview = (
        "async (meta) => (await createImageBitmap(await (await fetch(meta.content)).blob())).width"
    )
    assert page.locator("[property='og:image']").evaluate(preview) == 1200


def test_the_404_page_leads_home_from_any_depth(browser, site, www):
    with browser.new_context() as context:
        page = context.new_page()
        page.route(
            "**/lost.html",
            lambda route: route.fulfill(status=404, path=www / "club/rules/404.html"),
        )
        page.goto(f"{site}notebooks/nl/gone/lost.html")
        home = page.locator("[lang=nl] a")
        expect(home).to_have_attribute("href", f"{site}notebooks/nl/index.html")


def test_the_rulebook_prints(visit):
    page = visit("notebooks/fr/kraken-up/setup.html")
    page.click(".menu-button")
    page.click("#chapters a[href='print.html']")
    page.wait_for_url("**/print.html")
    sheets = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    assert 10 < len(sheets) < 50
    assert "Kraken Up" in sheets[0].extract_text()
    assert game("kraken-up").rules["scope.book"].title.to("fr") in sheets[-1].extract_text()
