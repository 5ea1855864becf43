//! A fight between two sets of stats, in any game.
