"""Pleiades: a crew takes jobs from star to star, aboard a ship that believes it is a god."""
