"""The ways to play a stage, with a folder for each."""
