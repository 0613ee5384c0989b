"""The result of a fit: the model, and the fitted attributes."""
