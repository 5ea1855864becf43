mod brute_force;
mod cases;
mod outcome;
mod search;
mod second_solver;
