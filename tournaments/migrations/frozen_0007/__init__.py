"""What migration 0007 needs of the engine, as it was when that migration was released.

It shares no rule with the engine, so the engine is free to change. Do not correct or improve
anything here: a database must get the same people whenever it is upgraded.
"""
