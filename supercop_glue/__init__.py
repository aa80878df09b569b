"""The SUPERCOP submission: its table, its export, and a harness. See docs/supercop.md."""
