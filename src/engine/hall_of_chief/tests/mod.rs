mod plan;
mod table;
mod upgrades;
