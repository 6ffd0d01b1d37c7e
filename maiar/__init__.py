"""Maiar: an engine for text and 2D adventures written in XML."""
