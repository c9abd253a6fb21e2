"""What the organiser chooses: options, the sport, the heading, the look and the prizes."""
