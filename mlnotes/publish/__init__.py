"""Building the site. Nothing else in the package imports this."""
