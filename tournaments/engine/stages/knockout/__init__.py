"""Trees, in which winners and losers go on to other matches."""
