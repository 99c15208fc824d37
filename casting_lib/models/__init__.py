"""Blocks, backbones, attention, necks and heads."""
