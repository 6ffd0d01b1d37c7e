"""The delete relaxation: what could come true if nothing that had once held ever stopped holding.

It is a graph of gates, built backward from winning. If the goal cannot be reached in it, the game cannot be won.
"""
