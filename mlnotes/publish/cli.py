"""The ``mlnotes`` command."""

import argparse
import importlib.util
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from mlnotes import __version__
from mlnotes._extras import install_advice
from mlnotes.i18n import LANGUAGES
from mlnotes.publish import serving
from mlnotes.publish.homework import command as homework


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
    init.add_argument("--language", choices=LANGUAGES, help="the edition to write; default en")
    update = command("update", "Bring the book in DIR forward to this release, keeping your edits.")
    update.add_argument("--dry-run", action="store_true", help="only say what would be done")
    for flag, summary in {
        "--diff": "only show how FILE differs from the book's",
        "--take": "take the book's FILE, with a backup of yours",
        "--keep": "keep your FILE, and decline the book's new version",
    }.items():
        update.add_argument(flag, metavar="FILE", action="append", default=[], help=summary)
    summary = "Write a small working chapter to start from, and add it to _toc.yml."
    new = commands.add_parser("new", help=summary, description=summary)
    new.add_argument("name", metavar="NAME", help="such as my-topic, or book/extra/my-topic")
    new.add_argument("folder", metavar="DIR", nargs="?", default=Path(), type=Path)
    command("build", "Run the chapters and build the site into DIR/_build/html.")
    pdf = command("pdf", "Build the site, and add to it a PDF of the whole book in each edition.")
    pdf.add_argument(
        "--edition", choices=LANGUAGES, action="append", default=[], help="print only this one"
    )
    serve = command("serve", "Serve the built site to this machine alone unless --host is given.")
    serve.add_argument(
        "--host",
        metavar="ADDRESS",
        default=serving.LOOPBACK,
        help="the address of this machine to serve on; 0.0.0.0 serves a class on any of them",
    )
    serve.add_argument("--port", type=int, default=8000, help="default 8000; 0 takes a free one")
    serve.add_argument("--no-browser", action="store_true", help="do not open a browser")
    command("lab", "Open the book in JupyterLab. Further options go to JupyterLab.")
    command("refresh", "Run the chapters, store their text outputs, and update the lists of them.")
    command("translations", "Bring the Chinese catalogues in step, and list what is left to do.")
    homework.add_command(commands)
    return parser


def _serve(options: argparse.Namespace) -> int:
    folder = options.folder.resolve()
    if importlib.util.find_spec("jupyter_book"):
        try:
            _check(folder)
        except (OSError, RuntimeError) as error:
            if not (folder / "_build" / "html" / "index.html").is_file():
                raise
            print(f"mlnotes: {error}\nServing the site as it was last built.", file=sys.stderr)
    serving.serve(folder, options.port, not options.no_browser, options.host)
    return 0


def _check(folder: Path) -> None:
    from mlnotes.publish.checking import check_book
    from mlnotes.publish.copying import require_book

    require_book(folder)
    check_book(folder)


def _run(options: argparse.Namespace, for_lab: list[str]) -> int:
    from mlnotes.publish import checking, contents, copying, lab, notebooks, site
    from mlnotes.publish.translation import editions, upkeep
    from mlnotes.publish.updating import commands

    if options.command == "lab":
        options.folder, for_lab = lab.folder_and_options(for_lab)
    folder = options.folder.resolve()
    # _toc.yml may list the page that new will write, and lab is where a mistake gets mended.
    if options.command in ("new", "lab"):
        copying.require_book(folder)
    elif options.command not in ("init", "update"):
        _check(folder)
    match options.command:
        case "init":
            commands.init(folder, options.language)
        case "update":
            choices = {key: getattr(options, key) for key in ("dry_run", "take", "keep", "diff")}
            commands.update(folder, **choices)
        case "new":
            from mlnotes.publish.new_chapter import new_chapter

            print("\n".join(new_chapter(options.name, folder)))
        case "build":
            checking.check_machinery(folder)
            checking.check_titles(folder)
            print(f"The site is in {site.build(folder)}")
        case "pdf":
            from mlnotes.publish.paper.command import make_pdfs

            checking.check_machinery(folder)
            checking.check_titles(folder)
            for pdf in make_pdfs(folder, options.edition):
                print(f"The PDF is {pdf}")
        case "lab":
            lab.open_lab(folder, for_lab)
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
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    options, rest = parser.parse_known_args(arguments)
    if rest and options.command not in ("lab", "homework"):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if options.command == "serve":
            return _serve(options)
        if importlib.util.find_spec("jupyter_book") is None:
            raise RuntimeError(f'this needs the "book" extra: {install_advice("book")}')
        if options.command == "homework":
            return homework.run(options, rest)
        return _run(options, arguments[1:])
    except (OSError, RuntimeError) as error:
        print(f"mlnotes: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        if options.command not in ("serve", "lab"):
            print("\nmlnotes: stopped before it had finished: run it again", file=sys.stderr)
        return 130
