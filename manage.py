#!/usr/bin/env python3
from bracket_site.command import main

if __name__ == "__main__":
    main()
