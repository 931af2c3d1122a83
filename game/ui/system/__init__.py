"""All that differs between Windows, macOS and Linux. It knows nothing of the game."""

import sys

# Read as `system.NAME` at the time of need, so that a test can stand in for another system.
NAME: str = sys.platform
