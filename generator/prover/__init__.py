"""Proves the assembled kernels right on every input. docs/proofs.md says what that rests on."""
