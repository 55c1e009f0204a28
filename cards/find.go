package cards

import (
	"fmt"
	"strings"

	"holotable/internal/names"
	"holotable/internal/suggest"
)

// Find lists the cards that a code, a title, or a title with its subtitle can
// mean, in the order of their codes. A title gives first printings only.
func (l *Library) Find(name string) ([]*Facts, error) {
	name = strings.TrimSpace(name)
	for _, code := range []string{name, strings.ToUpper(name), name + "A", "0" + name} {
		if f, ok := l.Facts(Code(code)); ok {
			return []*Facts{f}, nil
		}
	}
	var found []*Facts
	var known []string
	key := names.Fold(name)
	for _, f := range l.all {
		if f.Reprints != "" {
			continue
		}
		known = append(known, f.Title, f.Name())
		if key != "" && (names.Fold(f.Title) == key || f.Subtitle != "" && names.Fold(f.Name()) == key) {
			found = append(found, f)
		}
	}
	if found == nil {
		return nil, fmt.Errorf("no card %q%s", name, suggest.Hint(name, known))
	}
	return found, nil
}

// FindOne is Find for a name that must mean one card. If it fits several, the
// error lists their codes.
func (l *Library) FindOne(name string) (*Facts, error) {
	found, err := l.Find(name)
	if err != nil {
		return nil, err
	}
	if len(found) == 1 {
		return found[0], nil
	}
	var choices strings.Builder
	for _, f := range found {
		fmt.Fprintf(&choices, "\n  %s  %s (%s)", f.Code, f.Name(), l.Printing(f))
	}
	return nil, fmt.Errorf("%q fits %d cards; use one of these codes:%s", name, len(found), &choices)
}
