//! Events of Whiteout Survival.
