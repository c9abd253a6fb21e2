"""Making an event, and adding, drawing, joining and parting its divisions."""
