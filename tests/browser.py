"""Open a page in headless Chromium, and check it as a visitor would meet it."""

import shutil
from contextlib import contextmanager
from pathlib import Path

from tests.tools import NODE_MODULES, needed

VIEWS = [(theme, width) for theme in ("light", "dark") for width in (375, 1280)]
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
_OVERFLOWING = """() => [...document.querySelectorAll('body *')].filter(each => {
    const box = each.getBoundingClientRect(), edge = document.documentElement.clientWidth;
    const scrolls = node => node && (getComputedStyle(node).overflowX == 'auto' || scrolls(node.parentElement));
    return box.width && (box.right > edge + 0.5 || box.left < -0.5) && !scrolls(each.parentElement);
}).map(each => each.outerHTML.slice(0, 80))"""
_TOO_SMALL = """() => [...document.querySelectorAll('[tabindex], summary, a, button')].filter(each => {
    const box = each.getBoundingClientRect();
    return each.checkVisibility() && Math.min(box.width, box.height) < 44;
}).map(each => each.outerHTML.slice(0, 80))"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needed(found, "Install Chromium."), args=_QUIET)
        yield browser
        browser.close()


@contextmanager
def visit(browser, path, theme="light", width=1280):
    """The page, and a list that gathers each request it makes and each error that the browser logs."""
    context = browser.new_context(color_scheme=theme, viewport={"width": width, "height": 900}, has_touch=width < 640)
    page, noise, address = context.new_page(), [], Path(path).as_uri()
    page.on("request", lambda each: each.url == address or each.url.startswith("data:") or noise.append(each.url))
    page.on("console", lambda each: each.type == "error" and noise.append(each.text))
    page.goto(address)
    page.evaluate("document.fonts.ready")
    yield page, noise
    context.close()


def faults(browser, path, theme, width):
    """What axe-core finds, what overflows, what is too small to touch, and what tries to leave the page."""
    axe = Path(needed(NODE_MODULES / "axe-core" / "axe.min.js", "Run ./run-tests with npm installed."))
    with visit(browser, path, theme, width) as (page, noise):
        found = [f"request or error: {each}" for each in noise]
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        found += [f"overflows: {each}" for each in page.evaluate(_OVERFLOWING)]
        found += [f"under 44 pixels: {each}" for each in page.evaluate(_TOO_SMALL)]
        page.evaluate(axe.read_text(encoding="utf-8"))
        violations = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    return found + [f"{each['id']}: {each['nodes'][0]['html'][:120]}" for each in violations]
