package decks

import (
	"math/rand/v2"
	"slices"

	"holotable/internal/building"
	"holotable/internal/ir"
)

// The shape of a random deck.
const (
	plotChance      = 0.4
	pairChance      = 0.6  // that a card gets another copy
	misfitChance    = 0.05 // that a card gets in though the deck does not seem to meet its restrictions
	fewestDieCards  = 10
	mostDieCards    = 16
	mostCharacters  = 6
	recruitAttempts = 12
	cardAttempts    = 2000
	deckAttempts    = 1000
)

// A draft is a deck being generated.
type draft struct {
	*Generator
	layout
	rng    *rand.Rand
	barred ir.Flags // the sides that its characters may not take
	ally   *judge
}

func (d *draft) deck(name string) *Deck {
	list := make([]Card, 0, len(d.draw)+mostCharacters+4)
	for _, m := range slices.Concat(d.characters, d.plots) {
		list = append(list, Card{Code: m.Code, Grade: m.grade})
	}
	for _, c := range slices.Concat(d.battlefields, d.draw) {
		list = append(list, Card{Code: c.Code, Grade: 1})
	}
	return newDeck(name, list)
}

func (d *draft) pick(pool []*card) *card { return pool[d.rng.IntN(len(pool))] }

func (d *draft) graded(c *card) member { return member{c, 1 + d.rng.IntN(max(len(c.Points), 1))} }

func (d *draft) judged() *judge { return d.judge(d.cat.lib, printed()) }

// pickTeam starts from the plots and battlefields, since they may ask for
// certain characters, and reports whether it came to a legal team.
func (d *draft) pickTeam() bool {
	if len(d.pools.plots) > 0 && d.rng.Float64() < plotChance {
		for len(d.plots) <= d.judged().extra.Plots && len(d.plots) < mostCharacters {
			d.plots = append(d.plots, d.graded(d.pick(d.pools.plots)))
		}
	}
	for range 1 + d.judged().extra.Battlefields {
		d.battlefields = append(d.battlefields, d.pick(d.pools.battlefields))
	}
	pool := d.candidates()
	for misses := 0; misses < recruitAttempts && len(pool) > 0 && len(d.characters) < mostCharacters; {
		if d.recruit(pool) {
			pool = d.candidates()
		} else {
			misses++
		}
	}
	j := d.judged()
	j.checkTeam()
	j.checkBattlefields()
	return len(j.problems) == 0 && (d.ally == nil || len(allianceProblems(j, d.ally)) == 0)
}

// recruit tries to add one character.
func (d *draft) recruit(pool []*card) bool {
	m := d.graded(d.pick(pool))
	rival := func(other member) bool { return sameUnique(m.card, other.card) }
	if m.is(d.barred) || slices.ContainsFunc(d.characters, rival) || d.printedPoints()+m.printedPoints()-len(d.characters)-2 > usualTeamPoints {
		return false
	}
	d.characters = append(d.characters, m)
	if j := d.judged(); j.points() <= usualTeamPoints && j.unmixed() != sides {
		return true
	}
	d.characters = d.characters[:len(d.characters)-1]
	return false
}

func (m member) printedPoints() int {
	if len(m.Points) == 0 {
		return 0
	}
	return m.Points[m.grade-1]
}

// printedPoints ignores discounts, and so only weeds out hopeless recruits cheaply.
func (d *draft) printedPoints() (total int) {
	for _, group := range [][]member{d.characters, d.plots} {
		for _, m := range group {
			total += m.printedPoints()
		}
	}
	return total
}

// candidates are the characters that would help to meet the team's requirements.
func (d *draft) candidates() []*card {
	pool := d.pools.characters
	keep := func(test func(c *card) bool) {
		pool = slices.DeleteFunc(slices.Clone(pool), func(c *card) bool { return !test(c) })
	}
	for _, ruler := range d.inPlay() {
		if wanted := lacking(ruler, d.traits()); wanted != 0 {
			keep(func(c *card) bool { return c.is(wanted) && (ruler.is(ir.Neutral) || !c.is(sides&^ruler.Traits.Flags)) })
		}
		for _, need := range ruler.rules.Requires {
			team := d.judged().team[:len(d.characters)]
			if need.Zone != building.Team || need.Amount > 0 && need.Holds(team) {
				continue
			}
			keep(func(c *card) bool {
				subject := c.subject
				subject.Points = slices.Max(append([]int{0}, c.Points...))
				return need.Amount > 0 && need.Filter.Matches(subject) || need.Amount <= 0 && need.Holds(append(team, subject))
			})
		}
	}
	return pool
}

// pickDraw fills the draw deck, and reports whether it could.
func (d *draft) pickDraw() bool {
	j, team := d.judged(), d.traits()
	have := ir.Traits{Flags: team | ir.Gray}
	for _, m := range d.characters {
		have.Subtypes |= m.Traits.Subtypes
	}
	// Most teams bend no rule of the draw deck, and need no judge for each card.
	bent := slices.ContainsFunc(j.rulers, func(c *card) bool {
		r := c.rules
		return len(r.Allows)+r.Sets+r.Extra.Copies > 0 || slices.ContainsFunc(r.Requires, func(c building.Condition) bool { return c.Zone == building.Deck })
	})
	admits := func(c *card) bool {
		if !bent && c.rules == noRules {
			return lacking(c, team) == 0 && d.copies(c) < c.Copies
		}
		bent = true
		return d.admits(c, j)
	}
	dieCards := fewestDieCards + d.rng.IntN(mostDieCards-fewestDieCards+1)
	for attempt := range cardAttempts {
		pool := d.pools.withoutDice
		if len(d.draw) < dieCards && attempt < cardAttempts/4 {
			pool = d.pools.withDice
		}
		c := d.pick(pool)
		if !suits(d.wants[c], have) && d.rng.Float64() > misfitChance {
			continue
		}
		for more := true; more && admits(c); more = d.rng.Float64() < pairChance {
			d.draw, have.Subtypes = append(d.draw, c), have.Subtypes|c.Traits.Subtypes
			if len(d.draw) == j.size() {
				return !bent || d.check(d.cat.lib, printed()).Legal()
			}
		}
	}
	return false
}

func suits(wants, have ir.Traits) bool {
	colors := wants.Flags & ir.Colors
	return (colors == 0 || colors&have.Flags != 0) && (wants.Subtypes == 0 || wants.Subtypes&have.Subtypes != 0)
}

func (d *draft) copies(c *card) (n int) {
	for _, held := range d.draw {
		if held.subject.Title == c.subject.Title {
			n++
		}
	}
	return n
}

// admits asks the judge, who shares the draft's layout, about one more card.
func (d *draft) admits(c *card, j *judge) bool {
	if missing := lacking(c, d.traits()); missing != 0 && !slices.ContainsFunc(j.rulers, func(ruler *card) bool {
		return slices.ContainsFunc(ruler.rules.Allows, func(a building.Allowance) bool { return missing&^a.Ignores == 0 && a.Filter.Matches(c.subject) })
	}) {
		return false
	}
	d.draw, j.problems = append(d.draw, c), nil
	j.checkDraw()
	d.draw = d.draw[:len(d.draw)-1]
	return len(j.problems) == 0
}
