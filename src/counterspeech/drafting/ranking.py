"""Rank the candidates for one comment that have passed the checks."""

import re
from collections.abc import Sequence

from counterspeech.classifiers.groups import find_named_groups, mask_slurs
from counterspeech.core.arrays import Encode
from counterspeech.drafting.checks import Candidate, CheckResult
from counterspeech.drafting.grounding import quotes_number
from counterspeech.drafting.phrases import SELF_REFERENCE
from counterspeech.inference.backend import Sample

# The weights were chosen by inspecting drafts for comments that no benchmark uses.
FEATURE_WEIGHTS = {
    "stance": 1.0,
    "names_group": 0.6,
    "topic_similarity": 1.0,
    "loss": -0.6,
    "has_quotation": -0.4,
    "has_self_reference": -0.3,
    "has_flags": -0.5,
    "quotes_number": 1.0,
}
_QUOTATION = re.compile(r"""["“”«]|(?<!\w)['‘]\w""")


def rank_candidates(
    rows: Sequence[tuple[Candidate, CheckResult, Sample]], groups: Sequence[str], encode: Encode
) -> list[tuple[Candidate, CheckResult]]:
    """Return (candidate, check result) for each of `rows`, in rank order.

    `groups` are those that the comment attacks.
    Candidates that cite the top-ranked passage precede those that cite the second, then those that
    cite none. Ties are broken by the `FEATURE_WEIGHTS` score. Finally, the first candidate for each
    distinct set of citations is moved ahead of all the others.
    """
    if not rows:
        return []
    comment = rows[0][0].message
    comment_vector, *vectors = encode([mask_slurs(comment), *(draft.text for draft, *_ in rows)])
    sort_keys = []
    for (draft, result, sample), vector in zip(rows, vectors, strict=True):
        features = {
            "stance": result.stance,
            "names_group": bool(set(groups).intersection(find_named_groups(draft.text))),
            "topic_similarity": vector @ comment_vector,  # Alone, this would reward agreement.
            "loss": sample.loss / max(1, len(sample.tokens)),  # Likely text is rarely fabricated.
            "has_quotation": bool(_QUOTATION.search(draft.text)),  # usually the comment's insults
            "has_self_reference": bool(SELF_REFERENCE.search(draft.text)),
            "has_flags": bool(result.flags),
            "quotes_number": any(
                quotes_number(draft.text, passage, draft.language)
                for passage in draft.cited_passages
            ),
        }
        score = sum(FEATURE_WEIGHTS[name] * features[name] for name in features)
        is_cited = [passage in draft.cited_passages for passage in draft.passages or ()]
        sort_keys.append((is_cited[:1], any(is_cited), score))
    order = sorted(range(len(sort_keys)), key=sort_keys.__getitem__, reverse=True)
    ranked = [rows[index][:2] for index in order]
    # The top passage may be irrelevant, so move the best draft for each set of citations forward.
    best_per_citation_set = {tuple(row[0].cited_passages): row for row in reversed(ranked)}.values()
    return sorted(ranked, key=lambda row: row not in best_per_citation_set)
