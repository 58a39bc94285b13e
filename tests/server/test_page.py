"""Use the page, and look at the pictures, in headless Chromium."""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from amrparse.pictures import draw

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium")
pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="needs chromium on PATH or in $CHROMIUM"
)
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@pytest.fixture
def page(browser, url):
    """Open the page, and fail if it throws or asks for anything from elsewhere."""
    faults = []
    page = browser.new_page(permissions=["clipboard-read", "clipboard-write"])
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
    page.route(
        lambda address: not address.startswith(url),
        lambda route: (faults.append(route.request.url), route.abort()),
    )
    page.goto(url)
    expect(page.locator("#language option")).to_have_text(["English", "Español", "Nederlands"])
    yield page
    page.close()
    assert not faults


def submit(page, sentence):
    page.get_by_label("Sentence").fill(sentence)
    page.keyboard.press("Enter")


def saved(page, name):
    with page.expect_download() as download:
        page.get_by_text(name).click()
    return Path(download.value.path()).read_text(encoding="utf-8")


def test_typing_a_sentence_shows_its_graph(page):
    submit(page, "The boy wants to go.")
    word, node = (page.locator(kind, has_text="boy") for kind in (".amr-word", ".amr-node"))
    expect(page.locator("pre")).to_contain_text("(b / boy)")
    colour = word.evaluate("word => getComputedStyle(word).backgroundColor")
    expect(node.locator("rect")).to_have_css("fill", colour)

    expect(node).to_have_css("filter", "none")
    word.hover()
    expect(node).not_to_have_css("filter", "none")
    expect(page.locator(".amr-node", has_text="want-01")).to_have_css("filter", "none")

    page.get_by_text("Copy PENMAN").click()
    expect(page.get_by_role("status")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").startswith("# ::snt The boy wants")
    assert saved(page, "Save SVG").startswith("<svg")

    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_languages_examples_and_history(page):
    submit(page, "Owls hoot.")
    page.get_by_label("Language").select_option("nl")
    page.get_by_role("button", name="Het meisje").click()
    expect(page.locator(".amr-sentence")).to_contain_text("Het meisje")
    assert json.loads(saved(page, "Save JSON"))["language"] == "nl"
    page.reload()
    expect(page.locator(".amr-sentence")).to_contain_text("Het meisje")
    expect(page.get_by_label("Language")).to_have_value("nl")
    page.go_back()
    expect(page.locator(".amr-sentence")).to_have_text("Owls hoot.")
    expect(page.get_by_label("Language")).to_have_value("en")


def test_markup_stays_text_and_errors_are_shown(page):
    sentence = 'The <b>bold</b> owl & "its" </svg> <img src=x> #1 100%'
    submit(page, sentence)
    expect(page.locator(".amr-sentence")).to_have_text(sentence)
    expect(page.locator("#picture b, #picture img")).to_have_count(0)

    for length, message in {6_000: "the limit is 5,000", 70_000: "too long"}.items():
        submit(page, "owls " * (length // 5))
        expect(page.get_by_role("alert")).to_contain_text(message)
        expect(page.locator("#result")).to_be_hidden()
    submit(page, "Owls hoot.")
    expect(page.get_by_role("alert")).to_be_hidden()

    page.route("**/api/parse", lambda route: route.abort())
    submit(page, "Foxes bark.")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")


def test_labels_fit_their_boxes(page):
    names = ["WWW.MAMMOTH.COM", "illicit", "Ångström", "Щёлково", "0123456789", "long " * 50]
    operands = " ".join(f':op{number} "{name}"' for number, name in enumerate(names, 1))
    page.set_content(draw(f"(h / have-org-role-91 {operands})").render("html"))
    margins = page.locator(".amr-node").evaluate_all(
        """nodes => nodes.map(node =>
            node.querySelector("rect").getBBox().width - node.querySelector("text").getBBox().width
        )"""
    )
    assert len(margins) == 7 and min(margins) > 4
