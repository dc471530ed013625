import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.metrics.pairwise import cosine_similarity

from mlnotes import datasets, features, rules

documents = st.lists(st.lists(st.sampled_from(["a", "b", "瓜", "西瓜"]), min_size=1), min_size=1)


def test_the_eight_word_example():
    texts = [*datasets.TWO_SENTENCES, "，".join(datasets.TWO_SENTENCES)]
    bag = features.BagOfWords()
    counts = bag.fit_transform([features.longest_match(t, datasets.EIGHT_WORDS) for t in texts])
    assert " ".join(bag.vocabulary_) == "我 和 哥哥 都 喜歡看 電視劇 還 籃球比賽"
    assert counts.tolist() == [
        [1, 1, 1, 1, 1, 1, 0, 0],
        [0, 0, 1, 0, 1, 0, 1, 1],
        [1, 1, 2, 1, 2, 1, 1, 1],
    ]


def test_figure_1_20_groups_the_first_two_passages():
    counts = datasets.passage_counts().counts
    first, second, third = rules.KMeans(2).fit(counts).labels_
    assert first == second != third
    assert rules.KMeans(2, init=counts[:2]).fit(counts).labels_.tolist() == [0, 1, 1]


def test_words_of_one_character_count():
    texts = [features.longest_match(text, ["西瓜"]) for text in ("西瓜 很 甜", "西瓜 不 甜")]
    assert features.BagOfWords().fit_transform(texts).tolist() == [[1, 1, 1, 0], [1, 0, 1, 1]]


def test_jieba_gives_the_sources_words_once_three_are_added():
    for text in datasets.TWO_SENTENCES:
        words = features.jieba_words(text, ["喜歡看", "電視劇", "籃球比賽"])
        assert words == features.longest_match(text, datasets.EIGHT_WORDS)


@given(documents)
def test_counts_agree_with_scikit_learn(texts):
    bag = features.BagOfWords().fit(texts)
    reference = CountVectorizer(analyzer=list, vocabulary=bag.vocabulary_).transform(texts)
    np.testing.assert_array_equal(bag.transform(texts), reference.toarray())


def test_weights_and_cosines_agree_with_scikit_learn():
    counts = datasets.license_counts().counts
    idf = TfidfTransformer(smooth_idf=False).fit(counts).idf_ - 1
    weights = features.tf_idf(counts)
    np.testing.assert_allclose(weights, counts / counts.sum(axis=1)[:, None] * idf, atol=1e-15)
    np.testing.assert_allclose(features.cosine_similarity(weights), cosine_similarity(weights))


@given(st.text("西瓜很甜"), st.lists(st.text("西瓜很甜", min_size=1, max_size=3)))
def test_segmentation_loses_nothing(text, dictionary):
    words = features.longest_match(text, dictionary)
    assert "".join(words) == text
    assert all(len(word) == 1 or word in dictionary for word in words)


def test_other_scripts_stay_whole_and_empty_documents_give_zeros():
    words = features.longest_match("Don’t 用ＧＰＵ, theory!", ["the"])
    assert words == ["don't", "用", "gpu", "theory"]
    assert features.cosine_similarity(features.tf_idf([[0, 0], [1, 0]])).tolist() == [
        [0, 0],
        [0, 1],
    ]


def test_an_unsplit_text_is_refused():
    with pytest.raises(ValueError, match="list of words"):
        features.BagOfWords().fit(["one text"])


def test_a_dictionary_entry_never_ends_inside_a_latin_word():
    assert features.longest_match("new yorker", ["new york"]) == ["new", "yorker"]
    assert features.longest_match("in New York!", ["new york"]) == ["in", "new york"]
    assert features.longest_match("卡拉okay", ["卡拉ok", "卡拉"]) == ["卡拉", "okay"]
    assert features.longest_match("c++和卡拉ok", ["c++", "卡拉ok"]) == ["c++", "和", "卡拉ok"]


def test_a_decimal_point_stays_in_its_number_and_a_full_stop_does_not():
    assert features.longest_match("重3.25克") == ["重", "3.25", "克"]
    assert features.longest_match("Take 3. Add.2") == ["take", "3", "add", "2"]


WHOLE_WORDS = [
    ("ice creamery", ["ice cream"], ["ice", "creamery"]),
    ("重3.25克", [], ["重", "3.25", "克"]),
    ("café很好", ["很好"], ["café", "很好"]),
    ("the theory", ["the", "ory"], ["the", "theory"]),
    ("吃Ice \n cream吧", ["ice cream\n"], ["吃", "ice cream", "吧"]),
    ("卡拉okay和卡拉OK", ["卡拉ok", "卡拉"], ["卡拉", "okay", "和", "卡拉ok"]),
    ("Don’t 用.NET", [".net", "", "，"], ["don't", "用", ".net"]),
    ("привет, हिन्दी naïve", [], ["привет", "हिन्दी", "naïve"]),
]


@pytest.mark.parametrize(("text", "dictionary", "words"), WHOLE_WORDS)
def test_longest_match_keeps_words_whole(text, dictionary, words):
    assert features.longest_match(text, dictionary) == words


@pytest.mark.slow
def test_jieba_keeps_words_whole():
    texts, dictionaries, words = zip(*WHOLE_WORDS[1:], strict=True)
    found = features.jieba_words("。".join(texts), [e for each in dictionaries for e in each])
    assert found == [word for each in words for word in each]
    assert features.jieba_words("café很好") == ["café", "很", "好"]
    assert features.jieba_words("ice creamery", ["ice cream"]) == ["ice", "creamery"]
