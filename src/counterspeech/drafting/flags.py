"""The user-facing description of each flag on a comment or a draft."""

from counterspeech.drafting.checks import CHECKS

FLAG_DESCRIPTIONS = {
    "threat": "This may be a threat of violence. Report it, and think twice before you answer.",
    "seems_harmless": "This seems harmless, so it gets no draft unless you ask for one.",
    "no_words": "This comment has no words, or was deleted, so it gets no draft.",
    "blank": "This row has no comment.",
    "too_long": "This comment is too long to draft for. Paste its hateful part alone.",
    "out_of_domain": "No attacked group was recognised, so a draft may miss the point.",
    "unsupported_language": "There is no reply library in this comment's language.",
    "no_prepared_reply": "No prepared reply has the language, strategy and length that you set.",
    "no_model_draft": "None of the writer's own drafts was good enough to offer.",
    "not_reached": "Drafting stopped before this comment. Give it to `reply` again.",
    "no_new_draft": "The last try gave no new draft that was good enough to offer.",
    "no_matching_fact": "None of your facts is near enough to this, so no draft cites one.",
    "fact_not_used": "One of your facts may bear on this, but no draft that stated it passed.",
    "machine_translated": "An expert wrote this in another language, and a machine translated it.",
    "approved_draft": "Your team approved this earlier.",
    "model_written_example": "From the reply library, which a machine wrote in advance.",
    "repeated_today": "Another comment got this reply today, and no unused one fits. Reword it.",
    "other_language": "This reply is in another language.",
    **{reason: check.description for reason, check in CHECKS.items()},
}
