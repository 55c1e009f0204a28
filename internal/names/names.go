// Package names compares names as people type them.
package names

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold drops what people leave out or vary when they type a name: accents,
// case, spaces and punctuation.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		// A modifier letter is one of the many ways to write an apostrophe.
		if unicode.IsLetter(r) && !unicode.Is(unicode.Lm, r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}
