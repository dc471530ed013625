"""Finding things: the search, the glossary's page and the source map's links."""
