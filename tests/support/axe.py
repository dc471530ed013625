"""axe-core, at the version that the page's lock file pins, with none of its rules switched off."""

import json
from functools import cache

from mlnotes.publish.assets import WEB_FOLDER, cached, fingerprint, run_tool
from tests.support.stillness import settle

_LOCK = WEB_FOLDER / "package-lock.json"
# Only these can give another answer when nothing but the colours has changed.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]

_RUN = """async ([within, only]) => {
  const options = { resultTypes: ["violations"], preload: false, ...(only && { runOnly: only }) };
  const { violations } = await axe.run(within ?? document, options);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ impact, html, failureSummary }) =>
    `${impact} ${id}: ${html.slice(0, 160)} ${failureSummary.replace(/\\s+/g, " ")}`));
}"""


@cache
def _script():
    def install(folder):
        """This one package, and not the linters beside it."""
        pinned = json.loads(_LOCK.read_text("utf-8"))["packages"]["node_modules/axe-core"]
        manifest = {"devDependencies": {"axe-core": pinned["version"]}}
        lock = {"lockfileVersion": 3, "packages": {"": manifest, "node_modules/axe-core": pinned}}
        (folder / "package.json").write_text(json.dumps(manifest))
        (folder / "package-lock.json").write_text(json.dumps(lock))
        run_tool(["npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit"], folder)

    folder = cached(f"axe-{fingerprint([_LOCK])}", install)
    return (folder / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8")


def faults(page, within=None, only=None):
    """A line for each fault in the page, or in the part that a locator names."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_script()} }}")
    settle(page)
    return page.evaluate(_RUN, [within and within.element_handle(), only])


def faults_in_both_modes(page, within=None):
    """Every rule in the light, and those about colour again in the dark."""
    found = []
    for mode, only in [("light", None), ("dark", COLOUR_RULES)]:
        page.emulate_media(color_scheme=mode)
        page.wait_for_function("mode => document.documentElement.dataset.theme === mode", arg=mode)
        found += [f"{fault} ({mode})" for fault in faults(page, within, only)]
    return found
