"""Builds the bundled models: a span tagger and a sentence embedder that share one vocabulary."""
