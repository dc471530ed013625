"""The Python half of a live page. It runs in the reader's browser, and natively in the tests."""
