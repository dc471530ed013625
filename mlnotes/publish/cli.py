"""The ``mlnotes`` command."""

import argparse
import contextlib
import importlib.util
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from mlnotes import __version__
from mlnotes.i18n import LANGUAGES


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mlnotes", description="Work with a copy of the book.")
    parser.add_argument("--version", action="version", version=f"mlnotes {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument(
            "folder", metavar="DIR", nargs="?", default=Path(), type=Path, help="the book's folder"
        )
        return added

    init = command("init", "Write the book into DIR. Files that are already there are left alone.")
    init.add_argument("--language", choices=LANGUAGES, default="en", help="the edition to write")
    summary = "Write a small working chapter to start from, and add it to _toc.yml."
    new = commands.add_parser("new", help=summary, description=summary)
    new.add_argument("name", metavar="NAME", help="such as my-topic, or book/extra/my-topic")
    new.add_argument("folder", metavar="DIR", nargs="?", default=Path(), type=Path)
    command("build", "Run the chapters and build the site into DIR/_build/html.")
    serve = command("serve", "Serve the built site to this machine alone.")
    serve.add_argument("--port", type=int, default=8000, help="default 8000; 0 takes a free one")
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")
    command("lab", "Open the book in JupyterLab. Further options go to JupyterLab.")
    command("refresh", "Run the chapters, store their text outputs, and update the lists of them.")
    command("translations", "Bring the Chinese catalogues in step, and list what is left to do.")
    return parser


def _run(options: argparse.Namespace, for_lab: list[str]) -> int:
    from mlnotes.publish import contents, copying, notebooks, site
    from mlnotes.publish.translation import editions, upkeep

    folder = options.folder.resolve()
    if options.command != "init" and not (folder / "_toc.yml").is_file():
        raise FileNotFoundError(f"{folder} holds no book: mlnotes init writes one")
    match options.command:
        case "init":
            files = editions.edition_files(copying.bundled_book(), options.language)
            written, kept = copying.write_new(files, folder)
            print(f"Wrote {len(written)} files in {folder}")
            for name in kept:
                print(f"Kept your {name}, which differs from the book's")
        case "new":
            from mlnotes.publish.new_chapter import new_chapter

            print("\n".join(new_chapter(options.name, folder)))
        case "build":
            print(f"The site is in {site.build(folder)}")
        case "serve":
            site.serve(folder, options.port, open_browser=not options.no_browser)
        case "lab":
            start = "--LabApp.default_url=/lab/tree/book/index.ipynb"
            # In this process, so that stopping the command stops the server.
            with contextlib.chdir(folder):
                importlib.import_module("jupyterlab.labapp").main([start, *for_lab])
        case "refresh":
            for notebook in notebooks.book_notebooks(folder):
                print(f"Running {notebook.relative_to(folder)}", flush=True)
                notebooks.refresh(notebook)
            editions.write_changed(contents.current_lists(copying.book_files(folder)), folder)
        case "translations":
            upkeep.update_catalogues(folder)
            print("\n".join(upkeep.problems(folder)) or "Every translation is current.")
    return 0


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a folder's name may not fit the terminal
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    if rest and options.command != "lab":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if importlib.util.find_spec("jupyter_book") is None:
            raise RuntimeError(
                'this needs the "book" extra: install again with [book] after the name'
            )
        return _run(options, rest)
    except (OSError, RuntimeError) as error:
        print(f"mlnotes: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
