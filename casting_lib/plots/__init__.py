"""Figures in a shared style, from arrays and data frames."""
