"""What is printed: each module fills a booklet with one kind of sheet."""
