"""Converts data and parameters, as users hold them, to what the core takes."""
