"""Guests in a browser: the page's files, and the guest that plays for a page inside the host."""
