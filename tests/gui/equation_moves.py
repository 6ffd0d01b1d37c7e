"""How to win The Personal Equation by pointing."""

# As in `ebb_moves`. People keep to their rounds, so "+who" waits for someone to come, and "-who" for them to go.
# "?words" follows a link, and "A & B" chooses two notes in the notebook.
_MOVES = """
ashe, What happened, That is all, computing_window, The charge & The red glow, ledger, tester,
east, star_clock, north, body, watch, The watch & The two clocks, 11.22, south,
up, scale > red_lamp, catch, slips > catch, tacks, west, books, -ashe, basket / Search, carbon, east, down,
carbon > mirror, The books & The tacks, He could not see,
His blindness & The query,
west, west, atlas / Look behind, plate, east, east, down, plate > comparator, blink_lever, focus_knob, up,
The varnish & The resignation,
east, east, down, -baird, toolbox, chart, up, The chart & The time of the fall,
+dunnock, dunnock, ?his blindness, north, hatch_key > hatch, hatch, nils, Did you light, Could you get,
oilcan > windlass, spoon > ratchet, windlass, wedge, grating, out,
The oil level & The rate of burning, Half past eleven, Lights out & The time of the fall,
south, west, west, south, west, -ashe, tape, east, north, west, scale > tape, wedge > tape,
The taps & The ledger, The Director, east, north, +cecily, tester > cecily, Show,
The dead hand & Cecily’s equation, +cecily, cecily, ?the change of hands, +cecily, cecily, ?the time of the fall,
south, east, gong / Sound, It is Miss Marrable, gong / Sound, Dr Ashe,
The fall, The trap, The lamp, The burning lamp, The Director, The compliment, The tape, The change of hands,
The planet, The remeasuring, The fall, The matching tear, The whole truth
"""
MOVES = " ".join(_MOVES.split()).split(", ")
