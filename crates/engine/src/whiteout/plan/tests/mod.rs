mod cases;
mod oracles;
mod outcome;
mod search;
