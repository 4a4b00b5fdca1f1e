"""Classic Okey: four seats, an indicator, and a hand of melds or seven pairs."""
