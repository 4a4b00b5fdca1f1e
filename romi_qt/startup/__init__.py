"""What happens before the window opens: display checks, crash handling and the start of Qt."""
