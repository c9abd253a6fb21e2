"""Words for people: phrases, refusals, and text and dates as they are typed."""
