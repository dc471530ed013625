"""Timing a call, and printing a table in Markdown."""

import time


def seconds(call):
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def print_table(header, rows):
    print(f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def verdict(met):
    return "met" if met else "**missed**"
