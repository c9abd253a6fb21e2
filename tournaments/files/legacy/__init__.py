"""What earlier releases stored. Migrations run this code, so it never changes."""
