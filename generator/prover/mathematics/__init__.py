"""Step 3: the program on field elements is the mathematics that the kernel stands for."""
