"""Step 2: each field operation is right, and the results are made of nothing else."""
