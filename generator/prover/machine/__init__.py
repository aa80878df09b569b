"""Step 1: the assembled object computes the same terms as the trace, and touches nothing else."""
