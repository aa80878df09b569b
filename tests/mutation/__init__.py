"""Mutation testing of the C in src/."""
