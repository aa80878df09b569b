"""Field arithmetic. This level picks instructions."""
