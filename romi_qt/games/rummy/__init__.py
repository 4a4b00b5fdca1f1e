"""The Romi table: its scene, panel and controller."""
