"""What a season's pages say in place of the messages that speak of an event and its divisions."""

from tournaments.engine.language.phrases import Phrase

IN_A_SEASON = {
    "Event": Phrase("Season"),
    "Event created": Phrase("The season began"),
    "Name of the event": Phrase("Name of the season"),
    "Delete this event": Phrase("Delete this season"),
    "Delete this tournament": Phrase("Delete this night"),
    "Split the event up": Phrase("Split the season up"),
    "Start the next from these people": Phrase("Next night"),
    "The prizes of the whole event": Phrase("The prizes of the whole season"),
    "Also replace each division’s own link of this kind": Phrase(
        "Also replace each night’s own link of this kind"
    ),
    "The division {division} was deleted": Phrase("The night {division} was deleted"),
    "The division {division} was brought back": Phrase("The night {division} was brought back"),
    "The event’s name or divisions were changed": Phrase(
        "The season’s name or nights were changed"
    ),
    "The last round of every division": Phrase("The last round of every night"),
    "This holds for every division of the event.": Phrase("This holds for every night."),
    "This is the event’s link, which opens every division.": Phrase(
        "This is the season’s link, which opens every night."
    ),
    "These head the pages and sheets of every division that has none of its own.": Phrase(
        "These head the pages and sheets of every night that has none of its own."
    ),
    "A tournament with a short name belongs to the event, and one without goes on by itself. "
    "When one joins or leaves, the times are planned again.": Phrase(
        "A tournament with a short name is a night of the season. One without goes on by itself."
    ),
    "Each drawn division goes on by itself with all its results. The event goes to “Recently "
    "deleted”, with its links, timetable, check-ins and other entries.": Phrase(
        "Each night goes on by itself with all its results. The season goes to “Recently "
        "deleted”, with its links and its members."
    ),
    "This event has no such person any more. Search for the name again.": Phrase(
        "This season has no such member. Look under Members."
    ),
}
