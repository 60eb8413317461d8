//! Challenge 10 has no checks of its own. The learner's tests are run on `challenge_mutants.txt`.
