"""What belongs to the running process: its children, its memory and its language."""
