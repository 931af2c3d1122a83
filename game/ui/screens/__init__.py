"""The screens that open over the table. Each takes the few things that it uses."""
