"""Texts as vectors of word counts, and ways to weigh and compare those."""

from collections.abc import Iterable, Sequence, Sized
from types import MappingProxyType
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mlnotes._arrays import Floats, Ints
from mlnotes._checks import as_matrix, check_fitted
from mlnotes._models import Model
from mlnotes.i18n import _

__all__ = [
    "BagOfWords",
    "cosine_similarity",
    "inverse_document_frequency",
    "term_frequency",
    "tf_idf",
]


class BagOfWords(Model):
    """Counts the words of documents, each given as a list of words.

    Attributes
    ----------
    vocabulary_ : dict of str to int
        The column of each word, numbered from 0 in order of first appearance.

    Examples
    --------
    >>> from mlnotes import features
    >>> bag = features.BagOfWords().fit([["red", "fish"], ["blue", "fish"]])
    >>> bag.vocabulary_
    {'red': 0, 'fish': 1, 'blue': 2}
    >>> bag.transform([["fish", "eat", "red", "fish"]]).tolist()
    [[1, 2, 0]]
    """

    _takes = MappingProxyType({"two_d_array": False, "string": True})

    def fit(self, documents: Iterable[Sequence[str]], y: object = None) -> Self:
        """Make ``vocabulary_``, which numbers the words in order of first appearance.

        Parameters
        ----------
        documents : iterable of sequence of str
            Each document as a list of words, such as ``longest_match`` gives, not as one string.
        y : object, default=None
            Ignored. It is accepted so that this can be a step of a pipeline.

        Returns
        -------
        self : BagOfWords
            This object, fitted.
        """
        words = dict.fromkeys(word for document in _as_documents(documents) for word in document)
        _check_some_words(words)
        self.vocabulary_ = {word: place for place, word in enumerate(words)}
        return self

    def transform(self, documents: Iterable[Sequence[str]]) -> Ints:
        """A row of counts for each document. Words outside the vocabulary are not counted.

        Parameters
        ----------
        documents : iterable of sequence of str
            Each document as a list of words, such as ``longest_match`` gives, not as one string.

        Returns
        -------
        counts : ndarray of int, shape (n_documents, n_words)
            How often each document uses each word, in the columns that ``vocabulary_`` gives.
        """
        check_fitted(self, "vocabulary_")
        documents = _as_documents(documents)
        counts = np.zeros((len(documents), len(self.vocabulary_)), dtype=np.int64)
        for row, document in enumerate(documents):
            for word in document:
                if word in self.vocabulary_:
                    counts[row, self.vocabulary_[word]] += 1
        return counts

    def fit_transform(self, documents: Iterable[Sequence[str]], y: object = None) -> Ints:
        """Make the vocabulary from these documents and count them.

        Parameters
        ----------
        documents : iterable of sequence of str
            Each document as a list of words, such as ``longest_match`` gives, not as one string.
        y : object, default=None
            Ignored. It is accepted so that this can be a step of a pipeline.

        Returns
        -------
        counts : ndarray of int, shape (n_documents, n_words)
            How often each document uses each word, in the columns that ``vocabulary_`` gives.
        """
        documents = _as_documents(documents)
        return self.fit(documents).transform(documents)

    def _note_width(self, X: object) -> None:
        """Documents have no columns to count."""


def term_frequency(counts: ArrayLike) -> Floats:
    """Each count as a share of its document's words. An empty document stays all zeros.

    Parameters
    ----------
    counts : array-like of shape (n_documents, n_words)
        How often each document uses each word. No count may be negative.

    Returns
    -------
    shares : ndarray of shape (n_documents, n_words)
        Each row divided by its sum.

    Examples
    --------
    >>> from mlnotes import features
    >>> features.term_frequency([[3, 1, 0], [0, 0, 0]]).tolist()
    [[0.75, 0.25, 0.0], [0.0, 0.0, 0.0]]
    """
    counts = _as_counts(counts)
    lengths = counts.sum(axis=1, keepdims=True)
    return counts / np.where(lengths > 0, lengths, 1)


def inverse_document_frequency(counts: ArrayLike) -> Floats:
    """ln(N / n), for a word that n of the N documents contain; 0 for a word that none does.

    Parameters
    ----------
    counts : array-like of shape (n_documents, n_words)
        How often each document uses each word. No count may be negative.

    Returns
    -------
    weights : ndarray of shape (n_words,)
        From 0, for a word in every document, to ln N, for a word in only one. There is no
        smoothing.

    Examples
    --------
    The first word is in both documents, and the second in one, which gives ln 2.

    >>> from mlnotes import features
    >>> features.inverse_document_frequency([[3, 1], [2, 0]]).round(3).tolist()
    [0.0, 0.693]
    """
    counts = _as_counts(counts)
    containing = np.count_nonzero(counts, axis=0)
    return np.asarray(np.log(len(counts) / np.where(containing > 0, containing, len(counts))))


def tf_idf(counts: ArrayLike) -> Floats:
    """Term frequency times inverse document frequency.

    Parameters
    ----------
    counts : array-like of shape (n_documents, n_words)
        How often each document uses each word. No count may be negative.

    Returns
    -------
    weights : ndarray of shape (n_documents, n_words)
        High where a document often uses a word that few others do. The rows are not scaled to unit
        length.

    Examples
    --------
    The first word is in both documents, so it counts for nothing. The second gets ¼ ln 2.

    >>> from mlnotes import features
    >>> features.tf_idf([[3, 1], [2, 0]]).round(3).tolist()
    [[0.0, 0.173], [0.0, 0.0]]
    """
    return term_frequency(counts) * inverse_document_frequency(counts)


def cosine_similarity(X: ArrayLike) -> Floats:
    """a·b / (‖a‖‖b‖) for every pair of rows. By convention a row of zeros gives 0.

    Parameters
    ----------
    X : array-like of shape (n_samples, n_features)
        A vector in each row, such as a document's word counts.

    Returns
    -------
    cosines : ndarray of shape (n_samples, n_samples)
        The cosine of the angle between rows i and j: 1 for the same direction, 0 for a right angle
        and −1 for opposite directions.

    Examples
    --------
    >>> from mlnotes import features
    >>> features.cosine_similarity([[1, 0], [5, 0], [3, 4]]).round(3).tolist()
    [[1.0, 1.0, 0.6], [1.0, 1.0, 0.6], [0.6, 0.6, 1.0]]
    """
    X = as_matrix(X, "X")
    lengths = np.linalg.norm(X, axis=1, keepdims=True)
    directions = X / np.where(lengths > 0, lengths, 1)
    return np.asarray(np.clip(directions @ directions.T, -1, 1))


def _as_documents(documents: Iterable[Sequence[str]]) -> list[Sequence[str]]:
    listed: list[Sequence[str]] = []
    for index, document in enumerate(documents):
        whole = isinstance(document, str) or not isinstance(document, Iterable)
        listed.append([] if whole else list(document))
        if whole or not all(isinstance(word, str) for word in listed[-1]):
            message = _("documents[{index}] must be a list of words: split it with longest_match")
            raise ValueError(message.format(index=index))
    if not listed:
        raise ValueError(_("documents is empty"))
    return listed


def _as_counts(counts: ArrayLike) -> Floats:
    matrix = as_matrix(counts, "counts")
    if (matrix < 0).any():
        raise ValueError(_("counts has a negative value"))
    return matrix


def _check_some_words(words: Sized) -> None:
    if not words:
        raise ValueError(_("documents has no words"))
