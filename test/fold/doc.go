// Package fold tests that a constant expression folds to the value that it has
// at run time. The flags -seed and -programs select other and more expressions.
package fold
