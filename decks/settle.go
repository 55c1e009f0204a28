package decks

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"holotable/internal/building"
)

// An item is one entry of a list, with every way to read it.
type item struct {
	line     int
	text     string
	readings []reading
	// unmarked is true if the readings are plain and elite, which the list
	// could not tell apart. Plain then wins a tie.
	unmarked bool
}

// A reading is the physical cards that an entry may stand for.
type reading []Card

// Past these bounds on the work of settling one list, its unclear lines are faults.
const (
	maxOpen   = 40   // unclear lines
	maxTrials = 2000 // whole decks judged
)

// A puzzle is the choice of one reading for each item.
type puzzle struct {
	*sheet
	fixed  []Card
	open   []*item
	trials int
}

// settle picks the readings that leave the deck, together with the fixed cards,
// with the fewest problems. A tie is a fault. It returns the items' cards.
func (s *sheet) settle(fixed []Card) ([]Card, error) {
	p := &puzzle{sheet: s, fixed: slices.Clone(fixed)}
	most := len(fixed)
	for _, it := range s.items {
		most += len(it.readings[0])
		for _, c := range slices.Concat(it.readings...) {
			if _, err := s.card(c.Code); err != nil {
				return nil, fmt.Errorf("%s: %w", s.path, err)
			}
		}
		if len(it.readings) == 1 {
			p.fixed = append(p.fixed, it.readings[0]...)
		} else {
			p.open = append(p.open, it)
		}
	}
	if most > MaxCards {
		s.tooLong()
	}
	if len(s.faults) > 0 {
		return nil, errors.Join(s.faults...)
	}
	list := p.cards(p.solve())
	if len(s.faults) > 0 {
		return nil, errors.Join(s.faults...)
	}
	if fixed == nil {
		s.moveAside(list)
	}
	return list[len(fixed):], nil
}

func (p *puzzle) cards(choice []int) []Card {
	list := slices.Clone(p.fixed)
	for i, it := range p.open {
		list = append(list, it.readings[choice[i]]...)
	}
	return list
}

// laidOut is for cards that the catalog is known to have.
func (s *sheet) laidOut(list []Card) *layout {
	l, _ := s.layout(list)
	return l
}

func (s *sheet) problemsOf(list []Card) int {
	return len(s.laidOut(list).best(s.lib, s.format).Problems)
}

func (p *puzzle) score(choice []int) int {
	p.trials++
	return p.problemsOf(p.cards(choice))
}

// solve tries every team. The draw deck's cards hardly bear on each other, so
// for each team it settles them one at a time.
func (p *puzzle) solve() []int {
	choice := make([]int, len(p.open))
	if len(p.open) == 0 {
		return choice
	}
	var team, drawn []int
	for i, it := range p.open {
		if slices.ContainsFunc(it.readings, func(r reading) bool { return !p.known[r[0].Code].Type.InDeck() }) {
			team = append(team, i)
		} else {
			drawn = append(drawn, i)
		}
	}
	best, fewest := slices.Clone(choice), math.MaxInt
	var rivals [][]int // for each item, its readings in the best decks
	for more := true; more; more = p.advance(choice, team) {
		if p.trials > maxTrials || len(p.open) > maxOpen {
			for _, it := range p.open {
				p.unclear(it, it.readings)
			}
			return best
		}
		tied := make([][]int, len(p.open))
		for _, i := range drawn {
			tied[i] = p.bestReadings(choice, i)
		}
		for _, i := range team {
			tied[i] = []int{choice[i]}
		}
		score := p.score(choice)
		if score < fewest {
			best, fewest, rivals = slices.Clone(choice), score, make([][]int, len(p.open))
		}
		for i := range tied {
			if score == fewest {
				rivals[i] = distinct(append(rivals[i], tied[i]...))
			}
		}
	}
	for i, it := range p.open {
		p.explain(it, best[i], rivals[i], fewest == 0)
	}
	return best
}

// advance steps through every combination of some items' readings.
func (p *puzzle) advance(choice, items []int) bool {
	for _, i := range items {
		if choice[i]++; choice[i] < len(p.open[i].readings) {
			return true
		}
		choice[i] = 0
	}
	return false
}

// bestReadings lists one item's best readings given the others, and chooses the first.
func (p *puzzle) bestReadings(choice []int, i int) (best []int) {
	fewest := math.MaxInt
	for r := range p.open[i].readings {
		choice[i] = r
		if score := p.score(choice); score < fewest {
			best, fewest = []int{r}, score
		} else if score == fewest {
			best = append(best, r)
		}
	}
	choice[i] = best[0]
	return best
}

func (p *puzzle) explain(it *item, chosen int, rivals []int, legal bool) {
	switch {
	case len(rivals) == 1 && legal:
		p.assume(it.line, "%s is read as %s, the only legal reading", excerpt(it.text), p.paste(it.readings[chosen]))
	case len(rivals) == 1:
		p.assume(it.line, "%s is read as %s, the reading with the fewest problems", excerpt(it.text), p.paste(it.readings[chosen]))
	case it.unmarked:
		p.assume(it.line, "it is unclear whether %s is elite, which this kind of file cannot show; it is read as plain; for elite, write %s",
			excerpt(it.text), p.paste(it.readings[1]))
	default:
		var readings []reading
		for _, r := range slices.Sorted(slices.Values(rivals)) {
			readings = append(readings, it.readings[r])
		}
		p.unclear(it, readings)
	}
}

func (s *sheet) unclear(it *item, readings []reading) {
	var choices strings.Builder
	for _, r := range readings {
		choices.WriteString("\n    " + s.paste(r))
	}
	s.fault(it.line, "%s is unclear; replace it with one of these:%s", excerpt(it.text), &choices)
}

// paste is text that has only this reading.
func (s *sheet) paste(r reading) string { return strings.Join(cardLines(s.lib, r, true), "; ") }

// moveAside deals with the sites' having no section for the cards that a plot
// brings: they list them in the draw deck, which is then too large by so many.
func (s *sheet) moveAside(list []Card) {
	l := s.laidOut(list)
	room := slices.DeleteFunc(l.asideRoom(), func(q *quota) bool { return q.Most == building.Unlimited })
	if len(room) == 0 || len(l.aside) > 0 {
		return
	}
	excess := len(l.draw) - l.judge(s.lib, s.format.choices()[0]).size()
	var candidates []int // one copy of each
	for i, c := range list {
		card := s.known[c.Code]
		if card.Type.InDeck() && room.fitting(card) != nil && !slices.Contains(list[:i], c) {
			candidates = append(candidates, i)
		}
	}
	if excess < 1 || excess > room[0].Most {
		return
	}
	var best []int
	fewest, ties, trials := s.problemsOf(list), 0, 0
	var try func(chosen, rest []int)
	try = func(chosen, rest []int) {
		if len(chosen) == excess {
			trials++
			if score := s.problemsOf(withAside(list, chosen)); score < fewest {
				best, fewest, ties = slices.Clone(chosen), score, 0
			} else if score == fewest {
				ties++
			}
			return
		}
		for k := 0; k < len(rest) && len(chosen)+len(rest)-k >= excess && trials < maxTrials; k++ {
			try(append(chosen, rest[k]), rest[k+1:])
		}
	}
	if try(nil, candidates); best == nil {
		return
	}
	copy(list, withAside(list, best))
	moved := s.paste(slices.DeleteFunc(slices.Clone(list), func(c Card) bool { return !c.Aside }))
	if ties == 0 {
		s.assume(0, "of the deck's cards, these are taken as set aside for %s: %s", room[0].ruler, moved)
	} else {
		s.assume(0, `it is unclear which of the deck's cards are set aside for %s; these are taken: %s; to choose, list them under "Set aside:"`, room[0].ruler, moved)
	}
}

func withAside(list []Card, chosen []int) []Card {
	list = slices.Clone(list)
	for _, i := range chosen {
		list[i].Aside = true
	}
	return list
}
