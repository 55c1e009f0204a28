// Package experiments asks questions of the game and answers them by playing it.
//
// A [Config] is a question as a person wrote it. Checked whole, it becomes a
// [Plan], which is plain data. Running a plan hands each [Batch] of games to an
// [Executor] and folds the results in index order, so the [Result] is the same
// on one core, on many, or after a crash. A run kept in a folder resumes, and
// [Open] reads it back. See docs/experiments.md.
package experiments
