"""Reads a world's compiled code into units of guarded updates. Each reader follows one part of the runtime."""
