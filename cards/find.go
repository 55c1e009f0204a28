package cards

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"holotable/internal/suggest"
)

// fold drops what people leave out or vary when they type a name: accents,
// case, spaces and punctuation.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(name))
}

// Find lists the cards that a code, a title, or a title with its subtitle can
// mean, in the order of their codes. A title gives first printings only.
func (l *Library) Find(name string) ([]*Facts, error) {
	for _, code := range []string{name, strings.ToUpper(name), strings.ToUpper(name) + "A"} {
		if f, ok := l.Facts(Code(code)); ok {
			return []*Facts{f}, nil
		}
	}
	var found []*Facts
	var titles []string
	key := fold(name)
	for _, f := range l.all {
		if f.Reprints != "" {
			continue
		}
		titles = append(titles, f.Title)
		if key != "" && (fold(f.Title) == key || f.Subtitle != "" && fold(f.Name()) == key) {
			found = append(found, f)
		}
	}
	if found == nil {
		return nil, fmt.Errorf("no card %q%s", name, suggest.Hint(name, titles))
	}
	return found, nil
}
