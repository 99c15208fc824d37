"""COCO metrics, intervals and records."""
