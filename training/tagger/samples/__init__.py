"""An endless, seeded stream of labelled windows."""
