"""Named rows, published numbers and the records of our runs."""
