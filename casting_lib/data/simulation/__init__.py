"""Simulated radiographs, weld photographs and defects."""
