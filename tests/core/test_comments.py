"""Tests of the removal of markup, handles and links, and of decoding digits for letters."""

import pytest

from counterspeech.core.comments import Comment, create_comment, extract_prose, has_words
from counterspeech.core.text import decode_leetspeak


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("@a.b @c@social.example u/d Go home.", "Go home."),
        ("Go home. https://a.example/b?c=1 www.a.example t.example/x", "Go home."),
        ("<p>They don&#39;t <b>work</b> &amp;<br>learn</p>", "They don't work & learn"),
        ("**Go** _home_ [now](https://a.example) [b]too[/b]", "Go home now too"),
        ("[Deleted]", ""),
        # None of these is markup, a handle or a link.
        (
            "x < y > z, f*ck s*it, e/o, a_b_c, <3 [sic]",
            "x < y > z, f*ck s*it, e/o, a_b_c, <3 [sic]",
        ),
        ("<they must go>", "<they must go>"),
    ],
)
def test_extract_prose(text, expected):
    assert extract_prose(text) == expected


@pytest.mark.parametrize("text", ["😡😡", "[removed]", "@name", "https://a.example", "<br>", "1!"])
def test_has_words_is_false_without_prose(text):
    assert not has_words(text)


def test_decode_leetspeak_keeps_numbers_case_and_accents():
    text = "Th3y h@te t0 g0 0ut, perché 10km 35€ covid19 2026 $5"
    assert decode_leetspeak(text) == "They hate to go out, perché 10km 35€ covid19 2026 $5"


def test_create_comment_prepends_context_and_drops_blank_texts():
    comment = create_comment(Comment(" a\nb ", ("parent", " ")), ["post"])
    assert comment == ("a b", ("post", "parent"))
