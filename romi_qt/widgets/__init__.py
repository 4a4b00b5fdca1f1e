"""Windows that open over the table."""
