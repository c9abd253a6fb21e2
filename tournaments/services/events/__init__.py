"""Reading and changing an event’s own record."""
