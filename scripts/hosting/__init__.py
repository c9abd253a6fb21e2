"""What compose.yaml runs, as plain processes on loopback, and a trial of it."""
