// Package suggest finds what a misspelt word was meant to be.
package suggest

import (
	"fmt"
	"strings"
)

// Closest returns the candidate nearest to word, ignoring case, if any is near
// enough to be a slip of the keyboard. The first of equals wins.
func Closest(word string, candidates []string) (string, bool) {
	typed := []rune(strings.ToLower(word))
	best, bestDistance := "", max(1, (len(typed)+1)/3)+1
	for _, candidate := range candidates {
		meant := []rune(strings.ToLower(candidate))
		if gap := len(meant) - len(typed); gap >= bestDistance || -gap >= bestDistance {
			continue
		}
		if d := distance(typed, meant); d < bestDistance {
			best, bestDistance = candidate, d
		}
	}
	return best, best != ""
}

// Hint is `; did you mean "x"?` for the closest candidate, or else empty.
func Hint(word string, candidates []string) string {
	if meant, ok := Closest(word, candidates); ok {
		return fmt.Sprintf("; did you mean %q?", meant)
	}
	return ""
}

// distance counts the insertions, deletions, substitutions and swaps of
// neighbours that turn a into b.
func distance(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			cost := 1
			if a[i] == b[j] {
				cost = 0
			}
			row[j+1] = min(old[j]+cost, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
