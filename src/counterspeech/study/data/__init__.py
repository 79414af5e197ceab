"""Gold and silver selection, leak detection, folds, splits and the data audit."""
