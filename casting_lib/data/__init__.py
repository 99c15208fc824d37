"""Images, labels, datasets, splits, the simulator, ACE and augmentation."""
