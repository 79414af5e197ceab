"""Records, settings, text functions, errors and logging that every other package imports."""
