"""An xlsx, xls or ods file as the text that pasting its sheets would give."""
