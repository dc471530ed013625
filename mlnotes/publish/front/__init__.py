"""The site's front page: its title, and the chapters as a gallery of their own figures."""
