"""The prose: one passage for each event that deserves one."""
