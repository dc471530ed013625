"""What a teacher's own chapter needs in a live page: its hidden cells, modules and data."""
