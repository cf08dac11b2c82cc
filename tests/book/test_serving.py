"""The server, and what it tells the host. Every connection is to 127.0.0.1."""

import gzip
import re
import socket
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest
import zxingcpp
from PIL import Image

from kraken_book import inviting, serving
from kraken_book.site.cache import Cache
from kraken_book.site.publishing import publish
from tests.browser.hosts import our_server

FILES = {
    "index.html": b"home " * 500,
    "404.html": b"overboard",
    "game/index.html": b"game",
    "static/a.js": b"script " * 500,
    "static/engine.wasm": b"engine " * 500,
    "linked.html": b"ours",
    ".kraken-rules-parts": b"secret",
}


@pytest.fixture
def build(tmp_path):
    return lambda files: publish(Cache(tmp_path / "cache").stored(files), tmp_path / "site")


@pytest.fixture
def get(tmp_path, build):
    def get(path, method="GET", **headers):
        connection = HTTPConnection("127.0.0.1", port)
        connection.request(method, path, headers=headers)
        answer = connection.getresponse()
        return SimpleNamespace(status=answer.status, headers=answer.headers, body=answer.read())

    build(FILES)
    with our_server(tmp_path / "site") as port:
        yield get


def test_only_the_site_is_served(get, tmp_path):
    site = tmp_path / "site"
    for path in (tmp_path / "diary.txt", site / "notes.txt", site / ".env"):
        path.write_text("secret")
    (site / "linked.html").unlink()
    (site / "linked.html").symlink_to(tmp_path / "diary.txt")
    (site / "up").symlink_to(tmp_path)
    for path in (
        *("/notes.txt", "/.env", "/.kraken-rules-parts", "/%2ekraken-rules-site", "/static/"),
        *("/../diary.txt", "/%2e%2e/diary.txt", "/linked.html", "/up/diary.txt", "/up/", "/%00"),
        f"/{tmp_path}/diary.txt",
        "/" + "long" * 200,
    ):
        answer = get(path)
        assert (answer.status in (403, 404), answer.body) == (True, b"overboard"), path
    assert get("/", "PUT").status == 405
    assert (get("/").body, get("/game/").body) == (FILES["index.html"], b"game")
    assert get("/game").headers["Location"] == "/game/"


@pytest.mark.parametrize(
    ("name", "kind"),
    [("index.html", "html"), ("static/a.js", "javascript"), ("static/engine.wasm", "wasm")],
)
def test_it_compresses(get, name, kind):
    answer = get(f"/{name}", **{"Accept-Encoding": "gzip"})
    assert answer.headers["Content-Type"].endswith(kind)
    assert gzip.decompress(answer.body) == FILES[name]


def test_a_second_visit_costs_little_and_a_reload_shows_a_new_build(get, build):
    first = get("/").headers
    assert first["Cache-Control"] == "no-cache"
    assert "max-age" in get("/static/a.js?v=1").headers["Cache-Control"]
    again = {"If-None-Match": first["Etag"], "If-Modified-Since": first["Last-Modified"]}
    assert get("/", **again).status == 304
    build(FILES | {"index.html": b"new", "added.html": b"added"})
    assert (get("/", **again).body, get("/added.html").body) == (b"new", b"added")


def test_only_share_listens_beyond_this_computer(monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda where: where)
    assert serving.listen(None, share=False) == ("127.0.0.1", 8000)
    assert serving.listen(8080, share=True) == ("0.0.0.0", 8080)


def test_a_taken_port_is_named_or_avoided(monkeypatch):
    with serving.listen(0, share=False) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(ValueError, match=f"cannot serve on port {port}: Address already"):
            serving.listen(port, share=False)
        monkeypatch.setattr(serving, "USUAL_PORT", port)
        with serving.listen(None, share=False) as other:
            assert other.getsockname()[1] != port


@pytest.fixture
def invitation(monkeypatch, capsys):
    def invitation(**cards):
        states = {name: SimpleNamespace(isup=name != "unplugged") for name in cards}
        own = {n: [SimpleNamespace(family=socket.AF_INET, address=ip)] for n, ip in cards.items()}
        monkeypatch.setattr(inviting.psutil, "net_if_stats", lambda: states)
        monkeypatch.setattr(inviting.psutil, "net_if_addrs", lambda: own)
        inviting.invite(inviting.addresses(8000), 8000)
        return capsys.readouterr().out

    return invitation


def on_a_terminal(text, ground):
    """What a camera reads, if it takes only dark on light."""
    lines = text.splitlines()
    screen = Image.new("L", (100, 2 * len(lines)), ground)
    for y, line in enumerate(lines):
        if found := re.fullmatch(r"\x1b\[38;5;16;48;5;231m(.*)\x1b\[0m", line):
            for x, block in enumerate(found[1]):
                screen.putpixel((x, 2 * y), 0 if block in "▀█" else 255)
                screen.putpixel((x, 2 * y + 1), 0 if block in "▄█" else 255)
    picture = screen.resize((600, 12 * len(lines)), Image.Resampling.NEAREST)
    return zxingcpp.read_barcode(picture, try_invert=False).text


@pytest.mark.parametrize("ground", [0, 255])
def test_the_code_is_for_the_wifi_and_other_networks_are_named(invitation, ground):
    said = invitation(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        vboxnet0="192.168.56.1",
        unplugged="192.168.0.2",
        wlan0="10.0.0.7",
    )
    assert on_a_terminal(said, ground) == "http://10.0.0.7:8000/"
    assert re.findall(r"http://([\d.]+)", said) == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]
    assert "firewall" in said


def test_with_no_network_there_is_advice_and_no_code(invitation):
    said = invitation(lo="127.0.0.1", eth0="169.254.3.4")
    assert "no network" in said
    assert not re.search("http|█", said)
