"""Build the prompt that asks the writer to adapt a library reply, in the reply's language."""

import textwrap
from collections.abc import Sequence

from counterspeech.classifiers.groups import mask_slurs
from counterspeech.core.digests import compute_digest
from counterspeech.core.language_tags import get_language_code, get_language_name
from counterspeech.core.pairs import Pair
from counterspeech.inference.prompts.chat import MAX_EXAMPLE_CHARACTERS, escape_prompt_text
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.languages.registry import load_languages


def compute_wording_digest() -> str:
    return compute_digest([data.prompt.model_dump() for data in load_languages().values()])


def build_adaptation_prompt(
    comment: str,
    base_reply: str,
    language: str,
    *,
    examples: Sequence[Pair] = (),
    fact: str = "",
    style: str = "",
    context: Sequence[str] = (),
    max_length: int | None = None,
) -> Prompt:
    """Return a prompt for a reply to `comment` in `language`. `examples` are the team's pairs.

    A `language` without a data file gets the English wording, and an instruction that names it.
    The instruction has no worked example, because a small model copies its details.
    """
    data = load_languages().get(get_language_code(language))
    wording = (data or load_languages()["en"]).prompt

    def quote(label: str, text: str) -> str:
        return f'{label}: "{escape_prompt_text(mask_slurs(text))}"'

    lines = [quote(wording.context_label, text) for text in context]
    lines.append(quote(wording.comment_label, comment))
    lines += [quote(wording.base_reply_label, base_reply)] if base_reply else []
    lines += [quote(wording.fact_label, fact)] if fact else []
    requests = [
        wording.fact_request if fact else wording.request,
        "" if data else f"Write in {get_language_name(language)}.",
        wording.length_request.format(max_length=max_length) if max_length else "",
        f"{wording.style_request} {style}" if style else "",
    ]
    lines.append(" ".join(filter(None, requests)))
    turns = tuple(
        pair._replace(
            message=quote(
                wording.comment_label,
                textwrap.shorten(pair.message, MAX_EXAMPLE_CHARACTERS, placeholder="…"),
            )
        )
        for pair in examples
    )
    return Prompt(
        "\n".join(lines), turns, style=style, is_verbatim=True, instruction=wording.instruction
    )
