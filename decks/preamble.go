package decks

import (
	"regexp"
	"slices"

	"holotable/internal/ir"
	"holotable/internal/names"
)

// skipPreamble takes the deck's title from the top of a list, and drops what is
// neither a heading nor a card there.
func (s *sheet) skipPreamble(lines []*textLine) []*textLine {
	if n := downloadHeader(lines); n > 0 {
		last := lines[len(lines)-1]
		s.title, s.downloadEnd = lines[max(n-4, 0)].raw, last.number
		s.refuseLastHeading(last)
		return lines[n:]
	}
	titled := false
	for i, l := range lines[:min(len(lines), maxPreamble)] {
		if len(l.entries) == 0 && (l.opens == nil || !l.underlined || headings[names.Fold(l.raw)].types != 0) {
			if l.opens != nil {
				break
			}
			continue
		}
		if l.opens != nil && !l.underlined || !s.isTitle(l, lines[i+1:]) {
			break
		}
		if !titled {
			s.title, titled = l.body, true
		}
		if l.entries != nil {
			s.assume(l.number, "%s is taken for a title, not a card", excerpt(l.body))
		}
		l.entries = nil
	}
	return lines
}

var setsLine = regexp.MustCompile(`^\pL[\pL ]*:\s*\S`)

// downloadHeader counts the lines above the first section of a site's download:
// a title, an affiliation, colours and sets. It is 0 for any other list.
func downloadHeader(lines []*textLine) int {
	for i := 2; i < min(len(lines), maxPreamble); i++ {
		l, above := lines[i], lines[i-1]
		if l.opens != nil && (above.label == "sets" || l.underlined && above.opens == nil && setsLine.MatchString(above.raw)) {
			if slices.ContainsFunc(lines[max(i-3, 1):i], func(l *textLine) bool { return l.opens != nil }) {
				return 0
			}
			return i
		}
	}
	return 0
}

// isTitle judges a line at the top of a list. A misspelt card must not pass for a title.
func (s *sheet) isTitle(l *textLine, rest []*textLine) bool {
	if len(rest) == 0 || slices.ContainsFunc(l.entries, func(e *entry) bool { return e.position > 0 }) {
		return false
	}
	// Characters listed above the characters' own section are the deck's name.
	teamBelow := slices.ContainsFunc(rest, func(l *textLine) bool { return l.opens != nil && l.opens.types == ir.Character.Flag() })
	if teamBelow && rest[0].opens != nil && !slices.ContainsFunc(l.entries, s.isSurelyListed) {
		return true
	}
	resembles := func(e *entry) bool {
		return s.index.known(e) || len(s.index.nearest(e.name)) > 0 || e.count > 0 && !l.spaced && countPatterns[0].MatchString(e.text)
	}
	if len(l.entries) > 1 && l.spaced {
		return slices.ContainsFunc(l.entries, func(e *entry) bool { return !resembles(e) })
	}
	return !slices.ContainsFunc(l.entries, resembles)
}

// isSurelyListed reports whether an entry above every heading is a card, not a name for the deck.
func (s *sheet) isSurelyListed(e *entry) bool {
	found := s.index.named(e.name)
	return len(found) > 0 && (found[0].Type == ir.Battlefield || found[0].Type == ir.Plot || e.count > 0 && found[0].Type != ir.Character)
}
