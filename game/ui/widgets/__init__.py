"""A small widget layer that scales with the window and works by mouse and keyboard."""
