"""GLS254: y^2 + xy = x^3 + u*x^2 + b over GF(2^254)."""
