//! The library, through its public interface.

mod binary_sudoku;
mod contest;
mod damage;
mod files;
mod lessons;
mod maps;
mod mud;
mod pathfinder;
mod placement;
mod quest;
mod race;
mod search;
mod seeded;
mod sonar;
mod submarines;
