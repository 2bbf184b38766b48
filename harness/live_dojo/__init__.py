"""Runs AgentDojo live, with and without Taintline."""
