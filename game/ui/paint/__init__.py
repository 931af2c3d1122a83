"""Pictures that everything else is put together from, each drawn once and cached."""
