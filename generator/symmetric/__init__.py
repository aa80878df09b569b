"""Kernels that belong to no curve."""
