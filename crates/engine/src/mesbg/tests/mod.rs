//! Tests of the dice.
