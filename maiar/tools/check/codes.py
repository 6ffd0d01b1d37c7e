"""The code of every warning. A code never changes its meaning."""

WARNINGS = {
    "unreachable-room": "No exit or `<move>` that the player can reach leads to the room.",
    "off-stage": "The thing starts off stage, and no effect brings it on.",
    "unobtainable-key": "The thing starts locked, and its key cannot be had first.",
    "shadowed-rule": "An earlier rule, message, picture or sprite always wins over this one.",
    "unused-var": "No expression or test reads the var.",
    "unreachable-state": "No transition or default enters the chart's state.",
    "unknown-state": "`In()` or a chart edit names a state that the chart does not have.",
    "unknown-action": "A chart listens for an action that does not exist.",
    "same-name": "Two things can be together, and no words name one without the other.",
    "missing-art": "An image, sound or font is missing or damaged.",
    "hotspot-off-picture": "A hotspot reaches outside its picture.",
    "low-contrast": "A skin's text is hard to read on its background.",
    "prose-noun": "With `--prose`: a room's text names something that no thing there answers to.",
    "dead-end": "With `--deep`: some commands leave the game running but impossible to win.",
    "unproved": "With `--deep`: the solver could not finish, so dead ends may remain.",
    "unknown-code": "A `check: allow` comment names no warning.",
}
