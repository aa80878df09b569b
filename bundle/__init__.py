"""Takes the library's sources out of their tree, for the amalgamation and for SUPERCOP."""
