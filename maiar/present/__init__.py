"""What a front end shows, worked out in plain Python with no GL."""
