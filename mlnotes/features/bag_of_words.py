"""Texts as vectors of word counts, and ways to weigh and compare those."""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats, Ints
from mlnotes._checks import as_matrix, check_fitted

__all__ = [
    "BagOfWords",
    "cosine_similarity",
    "inverse_document_frequency",
    "term_frequency",
    "tf_idf",
]


class BagOfWords:
    """Counts the words of documents, each given as a list of words."""

    def fit(self, documents: Iterable[Sequence[str]], y: object = None) -> Self:
        """Make ``vocabulary_``, which numbers the words in order of first appearance."""
        words = dict.fromkeys(word for document in _checked(documents) for word in document)
        if not words:
            raise ValueError("documents has no words")
        self.vocabulary_ = {word: place for place, word in enumerate(words)}
        return self

    def transform(self, documents: Iterable[Sequence[str]]) -> Ints:
        """A row of counts for each document. Words outside the vocabulary are not counted."""
        check_fitted(self, "vocabulary_")
        documents = _checked(documents)
        counts = np.zeros((len(documents), len(self.vocabulary_)), dtype=np.int64)
        for row, document in enumerate(documents):
            for word in document:
                if word in self.vocabulary_:
                    counts[row, self.vocabulary_[word]] += 1
        return counts

    def fit_transform(self, documents: Iterable[Sequence[str]], y: object = None) -> Ints:
        """Make the vocabulary from these documents and count them."""
        documents = _checked(documents)
        return self.fit(documents).transform(documents)


def term_frequency(counts: ArrayLike) -> Floats:
    """Each count as a share of its document's words. An empty document stays all zeros."""
    counts = _as_counts(counts)
    lengths = counts.sum(axis=1, keepdims=True)
    return counts / np.where(lengths > 0, lengths, 1)


def inverse_document_frequency(counts: ArrayLike) -> Floats:
    """ln(N / n), for a word that n of the N documents contain; 0 for a word that none does."""
    counts = _as_counts(counts)
    containing = np.count_nonzero(counts, axis=0)
    return np.asarray(np.log(len(counts) / np.where(containing > 0, containing, len(counts))))


def tf_idf(counts: ArrayLike) -> Floats:
    """Term frequency times inverse document frequency."""
    return term_frequency(counts) * inverse_document_frequency(counts)


def cosine_similarity(X: ArrayLike) -> Floats:
    """a·b / (‖a‖‖b‖) for every pair of rows. By convention a row of zeros gives 0."""
    X = as_matrix(X, "X")
    lengths = np.linalg.norm(X, axis=1, keepdims=True)
    directions = X / np.where(lengths > 0, lengths, 1)
    return np.asarray(np.clip(directions @ directions.T, -1, 1))


def _checked(documents: Iterable[Sequence[str]]) -> list[Sequence[str]]:
    listed: list[Sequence[str]] = []
    for index, document in enumerate(documents):
        whole = isinstance(document, str) or not isinstance(document, Iterable)
        listed.append([] if whole else list(document))
        if whole or not all(isinstance(word, str) for word in listed[-1]):
            raise ValueError(
                f"documents[{index}] must be a list of words: split it with longest_match"
            )
    if not listed:
        raise ValueError("documents is empty")
    return listed


def _as_counts(counts: ArrayLike) -> Floats:
    matrix = as_matrix(counts, "counts")
    if (matrix < 0).any():
        raise ValueError("counts has a negative value")
    return matrix
