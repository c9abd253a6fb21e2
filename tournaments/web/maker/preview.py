"""What the maker shows of a draft's draw."""

from tournaments.engine.ceremony.remarks import draw_remarks
from tournaments.engine.formats.setup import draw_note, is_by_hand
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.stages.knockout.stage import Elimination
from tournaments.printing.jobs.texts import needs_other_fonts
from tournaments.web.arranging.draft import can_be_arranged_as_a_draft, is_set_aside
from tournaments.web.board.content import clash_warning, draws
from tournaments.web.board.controls import Controls
from tournaments.web.frame.page import Context
from tournaments.web.maker.draft import Draft
from tournaments.web.maker.format_offers import Offer, ending, offers
from tournaments.web.stages.diagram import diagram

# Past this many entrants, each keystroke draws only the start of the bracket, and the other
# formats are drawn only for someone who is comparing them.
_LONG_LIST = 128


def offers_for(draft: Draft) -> list[Offer]:
    is_costed = len(draft.listed.entries) <= _LONG_LIST or draft.fields.get("compare")
    return offers(draft.fields, draft.listed.entrants if is_costed else (), draft.plan)


def preview(draft: Draft) -> Context:
    state = draft.state
    is_long = len(state.entrants) > _LONG_LIST
    can_be_cut = is_long and bool(state.stage(Elimination))
    is_cut = can_be_cut and "whole_draw" not in draft.fields
    warnings = [*draft.listed.namesakes(), clash_warning(state), state.format.warning(state)]
    if is_set_aside(draft.drawn, draft.fields.get("arrangement", "")):
        warnings.append(Phrase("This is a new draw, without the moves that you made by hand."))
    plan = None if is_long else draft.plan
    by_hand = [draw_note(state.record)] if is_by_hand(state.record) else []
    return {
        "state": state,
        "can_be_arranged": can_be_arranged_as_a_draft(state),
        "diagram": diagram(state),
        "can_be_cut": can_be_cut,
        "summary": Joined([state.format.summary(state), *ending(state, plan), *by_hand]),
        "needs_other_fonts": needs_other_fonts(state),
        "warnings": list(filter(None, warnings)),
        "remarks": list(filter(None, [*draw_remarks(state), state.format.advice(state)])),
        **draws(state, Controls(), is_cut=is_cut),
    }
