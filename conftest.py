"""Settings shared by the tests and by nbval."""

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collectstart(collector):
    # The notebooks store each output as plain text only, so that is what nbval compares.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "text/markdown")
