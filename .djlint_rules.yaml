# djLint's max_line_length only stops it joining lines. It lets a long line stand.
- rule:
    name: L100
    message: Line is longer than 100 characters.
    patterns:
      - (?<=[^\n]{101})\n
