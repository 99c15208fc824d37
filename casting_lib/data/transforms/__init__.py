"""Geometric and photometric transforms."""
