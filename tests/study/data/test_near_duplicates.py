from itertools import combinations
from math import log

from hypothesis import given
from hypothesis import strategies as st

from counterspeech.study.data.near_duplicates import find_near_duplicates


@given(st.lists(st.sets(st.sampled_from("abcdefghij"), min_size=1), max_size=25))
def test_find_near_duplicates_matches_brute_force(word_sets):
    words_by_text = {" ".join(sorted(words)): words for words in word_sets}

    def compute_weight(words):
        return sum(
            log(
                (len(words_by_text) + 1)
                / sum(word in text_words for text_words in words_by_text.values())
            )
            for word in words
        )

    duplicates = find_near_duplicates(words_by_text)
    for (text, words), (other_text, other_words) in combinations(words_by_text.items(), 2):
        intersection, union = words & other_words, words | other_words
        is_subset = words <= other_words or other_words <= words
        similarity = 1 if is_subset else compute_weight(intersection) / compute_weight(union)
        if abs(similarity - 0.6) > 1e-6:
            expected = len(intersection) >= 0.7 * len(union) and similarity > 0.6
            assert (other_text in duplicates.get(text, ())) == expected
