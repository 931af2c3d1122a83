"""The card table: layout, gestures, keyboard, animation and painting."""
