"""Kernels on plain integers: tests for validity, and the splitting and recoding of scalars."""
