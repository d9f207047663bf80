"""Trains the adapter that turns a pretrained T5 into Intarsia's insertion model."""
