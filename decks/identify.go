package decks

import (
	"fmt"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/internal/ir"
	"holotable/internal/names"
	"holotable/internal/suggest"
)

// addEntries finds the cards that each entry can mean, and makes an item of it.
func (s *sheet) addEntries(entries []*entry) {
	if len(entries) > MaxCards && !slices.ContainsFunc(entries, func(e *entry) bool { return !s.index.known(e) }) {
		s.tooLong()
		return
	}
	sets := s.findSets(entries)
	// In a translation, names say nothing.
	strange := 0
	for _, e := range entries {
		if e.position > 0 && len(s.index.named(e.name)) == 0 {
			strange++
		}
	}
	translated := strange > 2 && strange*4 > len(entries)
	meanings := make([][]*cards.Facts, len(entries))
	mentions := map[cards.Code]int{}
	for i, e := range entries {
		set, found := sets[e.set]
		switch {
		case s.givenUp() || !found || e.none:
		case e.count > maxCount:
			s.fault(e.line, "%s has too many copies; the most on a line is %d", excerpt(e.text), maxCount)
		case e.position > 0:
			meanings[i] = s.atPosition(e, set, translated)
		default:
			meanings[i] = s.byName(e, set)
		}
		for _, f := range meanings[i] {
			mentions[f.Code]++
		}
	}
	for i, e := range entries {
		if len(meanings[i]) > 0 {
			s.addItem(e, meanings[i], mentions)
		}
	}
}

func (s *sheet) tooLong() { s.fault(0, "the list has more than %d cards; is it one deck?", MaxCards) }

// findSets maps each set name in the list to its code, and leaves out those it cannot place.
func (s *sheet) findSets(entries []*entry) map[string]string {
	sets := map[string]string{"": ""}
	var seen []string
	for _, e := range entries {
		if e.set == "" || slices.Contains(seen, e.set) || s.givenUp() {
			continue
		}
		seen = append(seen, e.set)
		if code := s.index.sets[names.Fold(e.set)]; code != "" {
			sets[e.set] = code
			continue
		}
		fits := s.setsThatFit(slices.DeleteFunc(slices.Clone(entries), func(o *entry) bool { return o.set != e.set }))
		switch {
		case len(fits) == 1:
			sets[e.set] = fits[0].Code
			s.assume(e.line, "the set %s is taken for %s, the only one that fits its cards", excerpt(e.set), fits[0].Name)
		case len(fits) == 0:
			s.fault(e.line, "unknown set %s%s", excerpt(e.set), hintOr(e.set, setNames(s.lib.Sets()), "; if it is new, add it with --card-db"))
		default:
			s.fault(e.line, "unknown set %s; replace the name with the right one of these, which fit its cards: %s", excerpt(e.set), strings.Join(setNames(fits), ", "))
		}
	}
	return sets
}

func hintOr(word string, candidates []string, otherwise string) string {
	if hint := suggest.Hint(word, candidates); hint != "" {
		return hint
	}
	return otherwise
}

func setNames(sets []cards.Set) (list []string) {
	for _, set := range sets {
		list = append(list, set.Name)
	}
	return list
}

// setsThatFit lists the sets that have a card of the right type at each entry's
// position, and prefers those where the names agree too.
func (s *sheet) setsThatFit(entries []*entry) []cards.Set {
	var fit, agree []cards.Set
	for _, set := range s.lib.Sets() {
		fits, agrees := true, true
		for _, e := range entries {
			f := s.index.byPosition[position{set.Code, e.position}]
			fits = fits && f != nil && e.section.holds(f)
			agrees = agrees && slices.Contains(s.index.named(e.name), f)
		}
		if fits {
			fit = append(fit, set)
		}
		if agrees {
			agree = append(agree, set)
		}
	}
	if agree != nil {
		return agree
	}
	return fit
}

func (s section) holds(f *cards.Facts) bool { return s.types&f.Type.Flag() != 0 }

// atPosition finds a card by its set and number, which its name must not contradict.
func (s *sheet) atPosition(e *entry, set string, translated bool) []*cards.Facts {
	f, named := s.index.byPosition[position{set, e.position}], s.index.named(e.name)
	inSet := narrow(named, func(n *cards.Facts) bool { return n.Set == set })
	switch {
	case f != nil && (slices.Contains(named, f) || e.name == "" || translated && e.section.holds(f)):
		return []*cards.Facts{f}
	case len(inSet) == 1 && inSet[0].Set == set:
		// The sites number a few cards differently.
		s.assume(e.line, "%s is taken by its name, as %s", excerpt(e.text), s.printing(inSet[0]))
		return inSet
	case f == nil:
		s.fault(e.line, "%s has no card #%d%s", e.set, e.position, s.meant(e.name))
	case len(named) > 0 || !e.section.holds(f):
		s.fault(e.line, "%s does not fit its number, which is the %s %s%s", excerpt(e.text), f.Type, s.printing(f), s.meant(e.name))
	default:
		s.assume(e.line, "%s is taken by its number, as %s", excerpt(e.text), s.printing(f))
		return []*cards.Facts{f}
	}
	return nil
}

func (s *sheet) byName(e *entry, set string) []*cards.Facts {
	found := s.index.named(e.name)
	if len(found) == 0 {
		hint := s.meant(e.name)
		if strings.Count(e.text, "(") > strings.Count(e.text, ")") {
			hint = "; the line stops short, so the file may be incomplete"
		}
		s.fault(e.line, "no card %s%s", excerpt(e.name), hint)
		return nil
	}
	if set != "" {
		if found = narrow(found, func(f *cards.Facts) bool { return f.Set == set }); found[0].Set != set {
			s.fault(e.line, "%s has no card %s; did you mean %s?", e.set, excerpt(e.name), s.printing(found[0]))
			return nil
		}
	}
	// A reprint is the same card as its original.
	found = slices.DeleteFunc(slices.Clone(found), func(f *cards.Facts) bool {
		first, _ := s.lib.Facts(s.lib.Original(f.Code))
		return first != f && slices.Contains(found, first)
	})
	placed := narrow(found, func(f *cards.Facts) bool { return e.section.holds(f) && (!e.elite || len(f.Points) > 1) })
	if len(placed) == 1 && len(found) > 1 {
		s.assume(e.line, "%s is taken for %s, the only card of that name that fits there", excerpt(e.text), s.printing(placed[0]))
	}
	return placed
}

// narrow keeps the cards that pass a test, or all of them if none does.
func narrow(list []*cards.Facts, test func(*cards.Facts) bool) []*cards.Facts {
	if !slices.ContainsFunc(list, test) {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), func(f *cards.Facts) bool { return !test(f) })
}

// meant suggests the card that a name was meant to be.
func (s *sheet) meant(name string) string {
	near := s.index.nearest(name)
	if near == nil {
		return ""
	}
	text := near[0].Title
	if len(names.Fold(name)) > len(names.Fold(text))+len(names.Fold(near[0].Subtitle))/2 {
		text = near[0].Name()
	}
	if slices.ContainsFunc(near[1:], func(f *cards.Facts) bool { return f.Reprints == "" }) {
		return fmt.Sprintf("; did you mean %q?", text)
	}
	return fmt.Sprintf("; did you mean %q (%s)?", text, s.lib.Printing(near[0]))
}

func (s *sheet) printing(f *cards.Facts) string { return printing(s.lib, f) }

// addItem lists every way to read an entry's count for each card that it can mean.
func (s *sheet) addItem(e *entry, meanings []*cards.Facts, mentions map[cards.Code]int) {
	it := &item{line: e.line, text: e.text}
	for _, f := range meanings {
		if e.elite && (!onTeam(f) || e.section.aside) {
			s.fault(e.line, "%s cannot be elite here: only the characters and plots of a team can", s.printing(f))
			return
		}
		it.readings = append(it.readings, e.readings(f, mentions[f.Code] > 1)...)
	}
	// A site writes these the same whether they are elite or not.
	if f := meanings[0]; e.exported && len(meanings) == 1 && e.count == 0 && !e.elite && !e.section.aside && onTeam(f) && hidesElite(f) {
		it.readings, it.unmarked = append(it.readings, copiesOf(f.Code, 1, 2)), true
	}
	s.items = append(s.items, it)
}

func hidesElite(f *cards.Facts) bool { return len(f.Points) > 1 && (f.Die == nil || f.Type == ir.Plot) }

// readings are the meanings of a count. For a character it may count dice, not
// copies; where a character is on several lines of a download, each is one copy.
func (e *entry) readings(f *cards.Facts, repeated bool) []reading {
	n, grade := max(e.count, 1), 1
	if e.elite {
		grade = 2
	}
	switch {
	case e.section.aside:
		list := copiesOf(f.Code, n, 1)
		for i := range list {
			list[i].Aside = true
		}
		return []reading{list}
	case gradedByQuantity(f) && n <= len(f.Points):
		return []reading{copiesOf(f.Code, 1, max(n, grade))}
	case f.Type != ir.Character || gradedByQuantity(f) || len(f.Points) < 2 || e.elite:
		return []reading{copiesOf(f.Code, n, grade)}
	case repeated && e.exported && n <= len(f.Points):
		return []reading{copiesOf(f.Code, 1, n)}
	}
	var all []reading
	for elites := range n/2 + 1 {
		all = append(all, append(copiesOf(f.Code, elites, 2), copiesOf(f.Code, n-2*elites, 1)...))
	}
	return all
}
