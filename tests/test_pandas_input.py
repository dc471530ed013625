"""pandas' dtypes and numpy's StringDType, tried on each call that a docstring's example makes."""

import contextlib
import copy
import dataclasses
import doctest
import inspect
import itertools
import sys

import numpy as np
import pandas as pd
import pytest
from numpy.dtypes import StringDType
from numpy.typing import ArrayLike
from scipy import sparse

from mlnotes import evaluation, features
from tests.support.public import DEFINITIONS, methods_of


def array_parameters(function):
    found = inspect.signature(function).parameters.values()
    return [each.name for each in found if each.annotation in (ArrayLike, ArrayLike | None)]


def functions_of(value):
    functions = methods_of(value).values() if inspect.isclass(value) else [value]
    return [each for each in functions if inspect.isfunction(each) and array_parameters(each)]


TAKE_ARRAYS = {
    path: value
    for path, value in DEFINITIONS.items()
    if path.split(".")[1] in ("features", "rules", "evaluation")
    and value not in (features.LeNet5, evaluation.bootstrap_interval)  # 3-D input; *columns
    and functions_of(value)
}


def calls_in_example(value):
    """The first call of each of its functions, with the arguments by name."""
    wanted, calls = {each.__code__: each for each in functions_of(value)}, []

    def watch(frame, event, _):
        if event == "call" and (function := wanted.pop(frame.f_code, None)):
            names = inspect.signature(function).parameters
            calls.append((function, copy.deepcopy({name: frame.f_locals[name] for name in names})))

    source = "".join(each.source for each in doctest.DocTestParser().get_examples(value.__doc__))
    before = sys.getprofile()
    sys.setprofile(watch)
    try:
        exec(source, {})
    finally:
        sys.setprofile(before)
    return calls


def forms_of(array):
    """The same values in other containers, and those with a gap or in a sparse matrix."""
    table = (pd.Series if array.ndim == 1 else pd.DataFrame)(array)
    table.index = table.index[::-1]  # rows go by position
    nullable = table.convert_dtypes(convert_integer=array.dtype.kind != "f")
    gappy = [nullable.copy(), table.astype(object), table.astype("category")]
    for each in gappy:
        each.iloc[0] = pd.NA
    fine = [nullable, table.astype("category")]
    if array.dtype.kind == "U":
        fine += [array.astype(StringDType()), array.astype(StringDType(na_object=pd.NA))]
        gappy.append(fine[-1].copy())
        gappy[-1][0] = pd.NA
    elif array.ndim == 2:
        gappy.append(sparse.csr_array(array))
    return fine, gappy


def plain(result):
    if dataclasses.is_dataclass(result) or hasattr(result, "fit"):
        return {name: plain(each) for name, each in vars(result).items() if name[0] != "_"}
    if isinstance(result, np.ndarray):
        return result.tolist()
    if isinstance(result, list | tuple):
        return [plain(each) for each in result]
    if hasattr(result, "__iter__") and not isinstance(result, str | dict):
        return [plain(each) for each in itertools.islice(result, 3)]  # resamples can be many
    return result


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("value", TAKE_ARRAYS.values(), ids=TAKE_ARRAYS)
def test_the_same_values_give_the_same_result_and_gaps_are_refused(value):
    for function, arguments in calls_in_example(value):

        def call(function=function, arguments=arguments, **changed):
            return plain(function(**copy.deepcopy(arguments) | changed))

        for name in array_parameters(function):
            array = np.asarray(arguments[name])
            if array.ndim not in (1, 2) or array.dtype == object or array.size > 5000:
                continue
            fine, gappy = forms_of(array)
            for form in fine:
                np.testing.assert_equal(call(**{name: form}), call(**{name: array}))
            for form in gappy:
                takes_gaps = value in (features.OneHot, features.Imputer, features.ByColumns)
                refusal = pytest.raises(ValueError, match=r"missing|NaN|not nan|not <NA>|sparse")
                with (
                    contextlib.nullcontext()
                    if takes_gaps and not sparse.issparse(form)
                    else refusal
                ):
                    call(**{name: form})


def test_the_steps_for_tables_take_every_kind_of_gap():
    frame = pd.DataFrame(
        {
            "age": pd.array([1, None, 5], dtype="Int64"),
            "member": pd.array([True, True, None], dtype="boolean"),
            "town": pd.Categorical(["b", None, "a"]),
            "pet": pd.array([None, "cat", "cat"], dtype="string"),
        }
    )
    both = features.ByColumns(([0, 1], features.Imputer()), ([2, 3], features.OneHot()))
    assert both.fit_transform(frame).tolist() == [[1, 1, 0, 1, 0], [3, 1, 0, 0, 1], [5, 1, 1, 0, 1]]
    grades = pd.DataFrame({"grade": pd.Categorical([1, None, 5])})
    assert features.Imputer().fit_transform(grades).tolist() == [[1], [3], [5]]
    words = np.array([["b"], [None], ["a"]], dtype=StringDType(na_object=None))
    assert features.OneHot().fit_transform(words).tolist() == [[0, 1], [0, 0], [1, 0]]
