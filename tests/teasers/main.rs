//! The answers to the teasers at the end of each chapter. The book includes them from here.

mod sonar;
