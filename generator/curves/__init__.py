"""Point formulas and maps. This level uses field operations only."""
