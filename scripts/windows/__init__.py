"""The Windows download: building it, and trying it under Wine."""
