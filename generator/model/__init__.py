"""Fields, curves and encodings on plain integers: constants, tables and expected values."""
