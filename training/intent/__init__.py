"""Trains the intent model: an encoder of request, call and passage, and a last layer over it and the facts."""
