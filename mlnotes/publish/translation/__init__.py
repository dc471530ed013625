"""The Chinese editions, made from the English pages and gettext catalogues."""
