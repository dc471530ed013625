"""Take the README's pictures from the built site: python -m scripts.readme_pictures"""

import io

from PIL import Image
from playwright.sync_api import Page

from tests.support.book import PROJECT
from tests.support.chromium import offline_chromium, served
from tests.support.reader import Reader


def save(page: Page, name: str) -> None:
    page.evaluate("document.fonts.ready.then(() => {})")
    with Image.open(io.BytesIO(page.screenshot())) as picture:
        picture.convert("RGB").quantize(dither=Image.Dither.NONE).save(PROJECT / "docs" / name)


def main() -> None:
    screen = {"viewport": {"width": 1280, "height": 780}, "device_scale_factor": 1.25}
    with served(PROJECT / "_build/html") as address, offline_chromium() as browser:
        save(Reader(browser, address, True, **screen).open("book/index").page, "front-page.png")
        reader = Reader(browser, address, True, color_scheme="dark", **screen)
        explorer = reader.wake(reader.open("book/evaluation/curves").explorer("roc_threshold"))
        explorer.evaluate("e => e.scrollIntoView({ block: 'center', behavior: 'instant' })")
        save(reader.page, "explorer.png")


if __name__ == "__main__":
    main()
