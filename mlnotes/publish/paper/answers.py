"""What the site folds away goes to the back of the book: hints, answers and solutions."""

import string
from collections.abc import Iterator

from bs4 import Tag

from mlnotes.i18n import _
from mlnotes.publish.paper.article import Article
from mlnotes.publish.paper.markup import Anchors, element, words


class Appendix:
    """Entries under the titles of their chapters, each linked to its question and back."""

    def __init__(self, title: str, anchors: Anchors) -> None:
        self.heading, self.anchors = element("h1", "", title), anchors
        self.body = element("div", "paper-appendix", self.heading)
        self.chapters: dict[str, Tag] = {}

    def add(self, article: Article, name: str, question: Tag, content: list[Tag], kind: str) -> Tag:
        """Add an entry, and return the link to it, which calls it a ``kind``."""
        anchors = self.anchors
        if article.page not in self.chapters:
            self.chapters[article.page] = element("h2", "", article.title)
            self.body.append(self.chapters[article.page])
        back = anchors.link(question, *anchors.page_of(question), classes="paper-back")
        heading = element("h3", "", name, " ", back)
        self.body.append(element("div", "paper-entry", heading, *content))
        return anchors.link(heading, element("b", "", kind), " ", *anchors.page_of(heading))


class BackMatter:
    """The three appendices. They are apart so that a reader who wants a hint sees no solution."""

    def __init__(self, anchors: Anchors, solutions: bool) -> None:
        self.has_solutions = solutions
        self.answers = Appendix(_("Answers to the questions in the text"), anchors)
        self.hints = Appendix(_("Hints for the exercises"), anchors)
        self.solutions = Appendix(_("Solutions to the exercises"), anchors)

    def appendices(self) -> list[Appendix]:
        """Those that hold something."""
        return [each for each in (self.answers, self.hints, self.solutions) if each.chapters]

    def take_from(self, article: Article) -> None:
        """Leave a page with no closed fold, and with a pointer where each answer was."""
        questions = 0
        for run in list(_runs(article.body)):
            if _is(run[0], "mlnotes-option"):
                questions += 1
                self._quick_question(article, run, questions)
            elif _is(run[0], "mlnotes-hint") or _is(run[0], "mlnotes-solution"):
                self._exercise(article, run)
            elif not run[0].get("class") and _follows_a_change(run[0]):
                self._prediction(article, run)
        for root in (article.body, *(each.body for each in self.appendices())):
            for fold in root.find_all("details"):
                fold["open"] = ""

    def _prediction(self, article: Article, run: list[Tag]) -> None:
        name, pointer = _place_of(article, run[0]), _pointer_before(run[0])
        kind = words(run[0].summary) if run[0].summary else _("Explanation")
        content = [_unfolded(fold) for fold in run]
        pointer.append(self.answers.add(article, name, pointer, content, kind))

    def _quick_question(self, article: Article, options: list[Tag], number: int) -> None:
        choices, reasons = element("ol", "paper-options"), element("ol", "paper-options")
        pointer = _pointer_before(options[0])
        pointer.insert_before(choices)
        for option, letter in zip(options, string.ascii_uppercase, strict=False):
            text = option.summary.contents if option.summary else []
            choices.append(element("li", "", *text, **{"data-letter": letter}))
            reasons.append(element("li", "", _unfolded(option), **{"data-letter": letter}))
        name = _("Quick question {number}").format(number=number)
        pointer.append(self.answers.add(article, name, choices, [reasons], _("Explanation")))

    def _exercise(self, article: Article, run: list[Tag]) -> None:
        folds = [each for fold in run for each in (fold, *fold.select("details.mlnotes-hint"))]
        last = folds[-1]
        # The last fold is the solution by any title, but a project's one fold of ideas is none.
        solved = self.has_solutions and (
            len(folds) > 1
            or _is(last, "mlnotes-solution")
            or bool(last.summary and words(last.summary) == _("Solution"))
        )
        name, question = _place_of(article, run[0]), _heading_over(article, run[0])
        if step := _step_before(run[0]):
            name, question = f"{name} · {words(step).rstrip('.。')}", step
        pointer = _pointer_before(run[0])
        hints = [_unfolded(fold) for fold in reversed(folds)][::-1]
        solution = [hints.pop()] if solved else []
        if hints:
            pointer.append(self.hints.add(article, name, question, hints, _("Hint")))
        if solution:
            pointer.extend(
                [" ", self.solutions.add(article, name, question, solution, _("Solution"))]
            )


def _is(tag: Tag, name: str) -> bool:
    return name in tag.get_attribute_list("class")


def _runs(body: Tag) -> Iterator[list[Tag]]:
    """The outermost folds, with neighbours of one kind together."""
    run: list[Tag] = []
    for fold in (each for each in body.find_all("details") if not each.find_parent("details")):
        joins = run and fold.find_previous_sibling() is run[-1]
        if run and not (joins and _is(fold, "mlnotes-option") == _is(run[0], "mlnotes-option")):
            yield run
            run = []
        run.append(fold)
    if run:
        yield run


def _follows_a_change(fold: Tag) -> bool:
    """Whether a fold tells what comes of a change to the code, which the reader is to predict."""
    return bool(fold.find_previous_sibling(class_="highlight-diff"))


def _heading_over(article: Article, fold: Tag) -> Tag:
    section = fold.find_parent("section")
    return (section.find(["h1", "h2", "h3", "h4"]) if section else None) or article.heading


def _place_of(article: Article, fold: Tag) -> str:
    return words(_heading_over(article, fold))


def _step_before(fold: Tag) -> Tag | None:
    """The bold words that open the step of a build to which a fold belongs."""
    for before in fold.find_previous_siblings(["p", "details"]):
        if before.name == "details" or _is(before, "paper-pointer"):
            break
        if isinstance(first := next(before.children, None), Tag) and first.name == "strong":
            return first
    return None


def _pointer_before(fold: Tag) -> Tag:
    fold.insert_before(pointer := element("p", "paper-pointer"))
    return pointer


def _unfolded(fold: Tag) -> Tag:
    if fold.summary:
        fold.summary.extract()
    fold.name, fold.attrs = "div", {}
    return fold.extract()
