"""A comment with its context, and its text without the markup, handles and links of a platform."""

import html
from collections.abc import Iterable
from typing import NamedTuple

import regex

from counterspeech.core.text import normalize_whitespace

_INLINE_TAG = regex.compile(r"(?i)</?(?:a|b|i|u|s|em|strong|span|del)(?:\s[^<>]*)?>|\[/?[biu]\]")
_BLOCK_TAG = regex.compile(
    r"(?i)</?(?:br|p|div|li|ul|ol|img|code|pre|blockquote|h\d)(?:\s[^<>]*)?/?>|\[/?quote\]"
)
_MARKDOWN_LINK = regex.compile(r"\[([^\[\]]*)\]\(https?://[^\s()]*\)")
_MARKDOWN_EMPHASIS = regex.compile(r"(?<!\w)(\*{1,3}|_{1,2}|~~|`)(?=\w)([^*_~`]+)\1(?!\w)")
_LINK = regex.compile(r"(?i)\b(?:https?://|www\.|[\w-]{1,63}\.[a-z]{2,10}/(?=\S))\S+")
HANDLE = regex.compile(r"(?<![\w@/])(?:@|/?u/)\w(?:[\w.@-]*\w)?:?")
_DELETED_COMMENT = regex.compile(r"(?i)\[(?:deleted|removed)(?: by \w+)?\]")


class Comment(NamedTuple):
    text: str
    context: tuple[str, ...] = ()  # the post, then the parent comment


def create_comment(comment: str | Comment, context: Iterable[str] = ()) -> Comment:
    """Return `comment` with normalized whitespace, and with `context` before any context it has."""
    text, own_context = Comment(comment) if isinstance(comment, str) else comment
    texts = map(normalize_whitespace, (*context, *own_context))
    return Comment(normalize_whitespace(text), tuple(filter(None, texts)))


def strip_markup(text: str) -> str:
    """Remove HTML, BBCode and Markdown formatting from `text`, and decode its HTML entities."""
    text = _BLOCK_TAG.sub(" ", _INLINE_TAG.sub("", text))
    text = _MARKDOWN_EMPHASIS.sub(r"\2", _MARKDOWN_LINK.sub(r"\1", html.unescape(text)))
    return normalize_whitespace(text)


def extract_prose(text: str) -> str:
    """Return `text` without markup, links and handles, or "" if it marks a deleted comment."""
    prose = normalize_whitespace(HANDLE.sub(" ", _LINK.sub(" ", strip_markup(text))))
    return "" if _DELETED_COMMENT.fullmatch(prose) else prose


def has_words(text: str) -> bool:
    return any(map(str.isalpha, extract_prose(text)))
