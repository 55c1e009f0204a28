package decks

import (
	"slices"

	"holotable/internal/building"
	"holotable/internal/ir"
)

// The rules for the draw deck: Rules Reference, part 4, "Building a deck".

func (j *judge) size() int { return j.format.deckSize + j.extra.Cards }

func (j *judge) checkSize() {
	if len(j.draw) != j.size() {
		j.problem("the deck has %s; it needs exactly %d", plural(len(j.draw), "card"), j.size())
	}
}

// checkDraw applies every rule for the draw deck but its size.
func (j *judge) checkDraw() {
	for _, c := range j.draw {
		if c.reverse {
			j.problem("%s is a reverse side, which cannot be in a deck", c)
		}
	}
	j.checkForeign()
	j.checkCopies()
	for _, ruler := range j.rulers {
		for _, c := range ruler.rules.Requires {
			if c.Zone == building.Deck && !c.Holds(subjects(j.draw)) {
				j.problem("with %s, %s", ruler, &c)
			}
		}
		if most := ruler.rules.Sets; most > 0 {
			others := slices.Concat(j.inPlay()[:len(j.team)], j.draw)
			if !fitInSets(slices.DeleteFunc(others, func(c *card) bool { return c == ruler }), most) {
				j.problem("with %s, the other cards of the team and the deck must come from %s", ruler, plural(most, "set"))
			}
		}
	}
}

func subjects(list []*card) []building.Card {
	all := make([]building.Card, len(list))
	for i, c := range list {
		all[i] = c.subject
	}
	return all
}

// fitInSets reports whether so many sets can hold a printing of every card.
func fitInSets(list []*card, sets int) bool {
	if len(list) == 0 || sets == 0 {
		return len(list) == 0
	}
	return slices.ContainsFunc(list[0].sets, func(set string) bool {
		rest := slices.DeleteFunc(slices.Clone(list), func(c *card) bool { return slices.Contains(c.sets, set) })
		return fitInSets(rest, sets-1)
	})
}

// checkForeign requires an allowance for each card whose affiliation or colour the team lacks.
func (j *judge) checkForeign() {
	team := j.traits()
	var room quotas
	for _, ruler := range j.rulers {
		for _, a := range ruler.rules.Allows {
			room.add(ruler, a.Quota, func(c *card) bool { return lacking(c, team)&^a.Ignores == 0 })
		}
	}
	for _, c := range j.draw {
		if lacking(c, team) == 0 || room.place(c) {
			continue
		}
		if full := room.fitting(c); full != nil {
			j.problem("%s is too many: %s allows %s", c, full.ruler, full.Quota)
		} else {
			j.checkBacking(c, j.waived(c))
		}
	}
}

// waived is what the first allowance for such cards would overlook in this one.
func (j *judge) waived(c *card) ir.Flags {
	for _, ruler := range j.rulers {
		for _, a := range ruler.rules.Allows {
			if a.Filter.Matches(c.subject) {
				return a.Ignores
			}
		}
	}
	return 0
}

// checkCopies counts by title, so that reprints count together.
func (j *judge) checkCopies() {
	type tally struct {
		copies, limit int
		foreign       bool
	}
	team := j.traits()
	byTitle := make(map[ir.TitleKey]tally, len(j.draw))
	for _, c := range j.draw {
		t := byTitle[c.subject.Title]
		byTitle[c.subject.Title] = tally{t.copies + 1, max(t.limit, c.Copies), t.foreign || lacking(c, team) != 0}
	}
	spare := j.extra.Copies
	for _, c := range j.draw {
		t := byTitle[c.subject.Title]
		delete(byTitle, c.subject.Title)
		switch {
		case t.copies <= t.limit:
		case t.copies == t.limit+1 && spare > 0 && !t.foreign:
			// Building abilities apply separately, so one cannot add to what another let in.
			spare--
		default:
			j.problem("the deck has %d copies of %s, over the limit of %d", t.copies, c.Title, t.limit)
		}
	}
}

// asideRoom is what the deck's cards let it set aside. Copies of a card share one quota.
func (l *layout) asideRoom() (room quotas) {
	for _, ruler := range l.bringers() {
		for _, q := range ruler.rules.Asides {
			room.add(ruler, q, func(c *card) bool { return c.mayStart() })
		}
	}
	return room
}

// bringers lists the different cards for which others are set aside.
func (l *layout) bringers() (found []*card) {
	for _, c := range slices.Concat(l.inPlay(), l.draw) {
		same := func(other *card) bool { return other.original == c.original }
		if len(c.Brings)+len(c.rules.Asides) > 0 && !slices.ContainsFunc(found, same) {
			found = append(found, c)
		}
	}
	return found
}

func (j *judge) checkAside() {
	if len(j.aside) == 0 {
		return
	}
	room := j.asideRoom()
	for _, c := range j.aside {
		if room.place(c) {
			continue
		}
		if full := room.fitting(c); full != nil {
			j.problem("%s is too many to set aside: %s brings %s", c, full.ruler, full.Quota)
		} else {
			j.problem("%s is set aside, and no card in the list lets you choose it; cards that an ability names need no listing", c)
		}
	}
}
