"""Card faces and backs, drawn afresh for each size so that they are always sharp."""
