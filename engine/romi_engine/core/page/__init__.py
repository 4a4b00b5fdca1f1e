"""The table of a guest in a browser: the pictures that the page draws, and the gestures that it sends."""
