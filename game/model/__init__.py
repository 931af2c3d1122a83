"""Cards, rules, history and the game file. No pixels, folders or clock."""
