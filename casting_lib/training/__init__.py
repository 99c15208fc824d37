"""The one loop, with its optimisers and checkpoints."""
