"""The book on paper: a PDF of each edition, made from the built site."""
