//! Dice in the Middle-earth Strategy Battle Game.
