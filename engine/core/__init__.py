"""What every game's rules are made of. No I/O, no clock and no game's name."""
