"""Polling with a timeout. Tests use it instead of fixed delays."""

import time

# Only a failing test reaches it, so it allows for sanitizers on a loaded machine.
DEFAULT_TIMEOUT_SECONDS = 60
MIN_POLL_INTERVAL_SECONDS = 0.005
MAX_POLL_INTERVAL_SECONDS = 0.1


def wait_until(condition, description="a condition", timeout=DEFAULT_TIMEOUT_SECONDS):
    """Returns the first truthy value of `condition()`. `description`, a string or a function that
    returns one, goes into the timeout's message."""
    deadline = time.monotonic() + timeout
    interval = MIN_POLL_INTERVAL_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            text = description() if callable(description) else description
            raise AssertionError(f"Timed out after {timeout} s waiting for {text}")
        time.sleep(interval)
        # Polls compete with the program for processor time, so they back off.
        interval = min(1.5 * interval, MAX_POLL_INTERVAL_SECONDS)
    return value


def wait_until_stable(measure, description="a stable value", interval=0.08):
    """Returns the value of `measure()` once three samples, `interval` seconds apart, are equal."""
    deadline = time.monotonic() + DEFAULT_TIMEOUT_SECONDS
    samples = [measure()]
    while len(samples) < 3:
        assert time.monotonic() < deadline, f"Timed out waiting for {description}"
        time.sleep(interval)
        sample = measure()
        samples = [*samples, sample] if sample == samples[0] else [sample]
    return samples[-1]
