package decks

// A site's download has no mark at its end, so one that is cut at a line's end
// still reads as a list. These are the two signs of it.

// refuseLastHeading faults a download that ends with a heading: the sites write none without cards.
func (s *sheet) refuseLastHeading(last *textLine) {
	if last.opens != nil && last.body == "" {
		s.fault(last.number, "the list stops short, at the heading %s; download the whole file again, or remove the heading", excerpt(last.raw))
	}
}

// noteShortDownload says so if a download has too few cards for a deck. That is
// no fault, since people also save unfinished decks for a search to fill.
func (s *sheet) noteShortDownload(list []Card) {
	l, err := s.layout(list)
	if err != nil || len(l.draw) >= l.judge(s.lib, s.format.choices()[0]).size() {
		return
	}
	for _, f := range builtinFormats() {
		if len(l.draw) == f.deckSize {
			return
		}
	}
	s.assume(s.downloadEnd, "the list ends with only %s in its deck; if it had more, download the whole file again", plural(len(l.draw), "card"))
}
