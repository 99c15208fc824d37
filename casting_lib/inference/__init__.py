"""Stored models, the runtimes that execute them, and the Detector."""
