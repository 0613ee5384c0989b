"""Reads and writes model files and pickles. It imports no estimator."""
