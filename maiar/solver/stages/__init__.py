"""The stages of a search, each a function of an `Inquiry`."""
