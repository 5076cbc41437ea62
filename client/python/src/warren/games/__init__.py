"""The types of each game: `View`, `Action`, `Query`, `Answer`, `Facts`, and all that they hold."""
