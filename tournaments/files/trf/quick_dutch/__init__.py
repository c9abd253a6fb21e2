"""Subclasses of gacrux's parser and Dutch engine that give the same pairs sooner.

gacrux still makes the decisions. It keeps a dict for every two players and scans them all for
each score group, and its matcher is pure Python: those parts are replaced here. They pair a
round, and cannot check one or report on its quality.

gacrux's words are kept. A node is a player, and a `cid` is a start rank. Node 0 is the bye (the
"pab"), and the "blob" stands for all lower groups. An edge is two nodes that may meet. A score
level counts the score groups from the lowest, which is 1.
"""
