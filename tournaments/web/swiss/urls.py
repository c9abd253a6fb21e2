from django.urls import path

from tournaments.web.swiss import changes, clock

division = [
    path("round/", changes.next_round, name="next_round"),
    path("round/pair", changes.pair, name="pair"),
    path("round/boards", changes.edit_boards, name="edit_boards"),
    path("round/publish", changes.publish, name="publish"),
    path("round/unpair", changes.unpair, name="unpair"),
    path("round/apart", changes.keep_apart, name="keep_apart"),
    path("round/clock/", clock.clock_form, name="clock"),
    path("round/clock/move", clock.move_clock, name="move_clock"),
]
