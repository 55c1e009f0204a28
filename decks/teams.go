package decks

import (
	"errors"
	"fmt"
	"slices"

	"holotable/cards"
	"holotable/internal/ir"
)

// The limits of a walk through teams, which a format or a patch could make endless.
const (
	// MaxTeamSize is the most characters on a team that Teams finds.
	MaxTeamSize = 10
	// MaxTeams is the most teams that Teams considers.
	MaxTeams = 100_000_000
)

// ErrTooManyTeams ends a walk that has passed MaxTeams.
var ErrTooManyTeams = errors.New("there are over 100 million teams to consider; name more of the team's cards, or use a format with fewer sets or points")

// TeamQuery asks for the legal teams that hold some cards.
type TeamQuery struct {
	// Format is the rules. "any" and "none" stand for "printed".
	Format *Format
	// Libraries are the cards under each of some patches of points. There must be one at least.
	Libraries []*cards.Library
	// With are characters and plots that every team holds, at any grade. A code given twice is two copies.
	With []cards.Code
	// Among, if any, has the only other cards to draw on, by their first printings.
	Among func(cards.Code) bool
}

// Team is some characters, with a plot or none.
type Team struct {
	// Cards begins with those that were asked for. The others are in their first printings.
	Cards []Card
	// Fits has an entry for each library, of which one at least is legal.
	Fits []Fit
}

// Fit is how a team stands under one pricing of the cards.
type Fit struct {
	Legal bool
	// Points is what a legal team costs after discounts, and Spare what that leaves of the limit.
	Points, Spare int
}

// Teams visits each team that is legal with any of the libraries, once and in a
// fixed order, until visit fails. It reuses the Team. A card that allows more
// plots makes a format of its own, and so is on a team only if it is asked for.
func Teams(q TeamQuery, visit func(*Team) error) error {
	w, err := newTeamWalk(q)
	if err != nil {
		return err
	}
	w.visit = visit
	return w.seatNamed(0)
}

// A recruit is a character or a plot at one grade.
type recruit struct {
	member
	// as and points have its card and its points before discounts, by library.
	as     []*card
	points []int
	// plain is true if it brings no rule for teams but the usual ones.
	plain bool
	// least is the fewest points that it could cost, and side the one that it surely binds a team to.
	least int
	side  ir.Flags
}

// A teamWalk goes through teams depth first: the named cards, the plots, and
// then the characters from the cheapest. It cuts off what no rule could make
// legal, and leaves the rest to the judge unless all of a team is plain.
type teamWalk struct {
	format   *Format
	catalogs []*catalog
	// named has the grades of each card that was asked for.
	named             [][]recruit
	characters, plots []recruit
	visit             func(*Team) error

	seated []*recruit
	team   Team
	layout layout
	tried  int
}

func newTeamWalk(q TeamQuery) (*teamWalk, error) {
	w := &teamWalk{format: q.Format.choices()[0], team: Team{Fits: make([]Fit, len(q.Libraries))}}
	for _, lib := range q.Libraries {
		w.catalogs = append(w.catalogs, newCatalog(lib))
	}
	for _, code := range q.With {
		grades, err := w.grades(code)
		if err != nil {
			return nil, err
		}
		if c := grades[0].card; c.Type != ir.Character && c.Type != ir.Plot {
			return nil, fmt.Errorf("%s is no character or plot, so it is on no team", c)
		}
		w.named = append(w.named, grades)
	}
	for _, f := range q.Libraries[0].All() {
		if f.Type != ir.Character && f.Type != ir.Plot || f.Reprints != "" || q.Among != nil && !q.Among(f.Code) {
			continue
		}
		grades, err := w.grades(f.Code)
		switch {
		case err != nil:
			return nil, err
		case !w.format.admits(grades[0].card) || grades[0].rules.Extra.Plots > 0:
		case f.Type == ir.Plot:
			w.plots = append(w.plots, grades...)
		default:
			w.characters = append(w.characters, grades...)
		}
	}
	var rulers []*card
	for _, r := range slices.Concat(w.characters, slices.Concat(w.named...)) {
		if r.Type == ir.Character && r.grade == 1 && !r.plain && !slices.Contains(rulers, r.card) {
			rulers = append(rulers, r.card)
		}
	}
	for _, group := range append([][]recruit{w.characters, w.plots}, w.named...) {
		for i := range group {
			for _, ruler := range rulers {
				group[i].hopeFor(ruler)
			}
		}
	}
	return w, nil
}

// grades makes a recruit of each grade of a card.
func (w *teamWalk) grades(code cards.Code) (all []recruit, err error) {
	as, grades := make([]*card, len(w.catalogs)), 1
	for i, cat := range w.catalogs {
		if as[i], err = cat.card(code); err != nil {
			return nil, err
		}
		grades = max(grades, len(w.format.pointsOf(as[i])))
	}
	for grade := 1; grade <= grades; grade++ {
		r := recruit{member: member{as[0], grade}, as: as, plain: w.isPlain(as[0]), points: make([]int, len(as))}
		for i, c := range as {
			points := w.format.pointsOf(c)
			if r.plain = r.plain && grade <= max(len(points), 1); len(points) > 0 {
				r.points[i] = points[min(grade, len(points))-1]
			}
		}
		if r.least = slices.Min(r.points); r.Type == ir.Character {
			r.side = r.Traits.Flags & sides
		}
		all = append(all, r)
	}
	return all, nil
}

func (w *teamWalk) isPlain(c *card) bool {
	r, f := c.rules, w.format
	paired := slices.ContainsFunc(f.pairs, func(p [2]cards.Code) bool { return p[0] == c.original || p[1] == c.original })
	return len(r.Requires)+len(r.Discounts)+len(r.Mixes)+r.Sets+len(c.Flips) == 0 && f.admits(c) && !f.restricted[c.original] && !paired
}

// seatNamed tries each grade of the named cards, from one of them on.
func (w *teamWalk) seatNamed(from int) error {
	if from == len(w.named) {
		room := 1
		for _, r := range w.seated {
			if room += r.rules.Extra.Plots; r.Type == ir.Plot {
				room--
			}
		}
		if room < 0 {
			return nil
		}
		return w.seatPlots(w.plots, room)
	}
	for i := range w.named[from] {
		if err := w.seat(&w.named[from][i], func() error { return w.seatNamed(from + 1) }); err != nil {
			return err
		}
	}
	return nil
}

// seat goes on with one more card on the team, if it may join.
func (w *teamWalk) seat(r *recruit, next func() error) error {
	if !w.mayJoin(r) {
		return nil
	}
	w.seated = append(w.seated, r)
	err := next()
	w.seated = w.seated[:len(w.seated)-1]
	return err
}

// mayJoin keeps unique titles apart. It also gives the named copies of a card
// the highest grades, so that no team is met twice.
func (w *teamWalk) mayJoin(r *recruit) bool {
	for i, other := range w.seated {
		if sameUnique(r.card, other.card) || i < len(w.named) && r.grade > other.grade && r.original == other.original {
			return false
		}
	}
	return true
}

func (w *teamWalk) seatPlots(plots []recruit, room int) error {
	if err := w.seatCharacters(w.muster()); err != nil || room == 0 {
		return err
	}
	for i := range plots {
		if err := w.seat(&plots[i], func() error { return w.seatPlots(plots[i:], room-1) }); err != nil {
			return err
		}
	}
	return nil
}

func (w *teamWalk) seatCharacters(m muster) error {
	if m.sides == sides || m.size > MaxTeamSize {
		return nil
	}
	if m.size > 0 && m.room >= 0 && m.unbacked == 0 {
		if err := w.consider(); err != nil {
			return err
		}
	}
	for i := range m.pool {
		r := &m.pool[i]
		// Only characters that cost less than nothing can make room for each other.
		if min(r.least, r.least*(MaxTeamSize-m.size)) > m.room {
			break
		}
		if m.sides|r.side == sides {
			continue
		}
		next := muster{m.pool[i:], m.size + 1, m.room - r.least, m.sides | r.side, m.unbacked &^ r.Traits.Flags}
		if err := w.seat(r, func() error { return w.seatCharacters(next) }); err != nil {
			return err
		}
	}
	return nil
}

// consider visits the seated team, if it is legal.
func (w *teamWalk) consider() error {
	if w.tried++; w.tried > MaxTeams {
		return ErrTooManyTeams
	}
	plain, legal := true, false
	w.team.Cards = w.team.Cards[:0]
	for _, r := range w.seated {
		plain, w.team.Cards = plain && r.plain, append(w.team.Cards, Card{Code: r.Code, Grade: r.grade})
	}
	for i := range w.catalogs {
		w.team.Fits[i] = w.fit(i, plain)
		legal = legal || w.team.Fits[i].Legal
	}
	if !legal {
		return nil
	}
	return w.visit(&w.team)
}

func (w *teamWalk) fit(library int, plain bool) Fit {
	points, flags, discounts, mixes := 0, ir.Flags(0), 0, 0
	for _, r := range w.seated {
		if points += r.points[library]; r.Type == ir.Character {
			flags |= r.Traits.Flags
		}
		discounts, mixes = discounts+len(r.rules.Discounts), mixes+len(r.rules.Mixes)
	}
	limit := w.format.teamPoints
	switch {
	case discounts == 0 && points > limit, mixes == 0 && flags&sides == sides:
		return Fit{}
	case plain:
		return Fit{true, points, limit - points}
	}
	l := &w.layout
	l.characters, l.plots = l.characters[:0], l.plots[:0]
	for _, r := range w.seated {
		if m := (member{r.as[library], r.grade}); r.Type == ir.Plot {
			l.plots = append(l.plots, m)
		} else {
			l.characters = append(l.characters, m)
		}
	}
	j := l.judge(w.catalogs[library].lib, w.format)
	if points = j.points(); points > limit {
		return Fit{}
	}
	j.checkTeam()
	j.checkDraw()
	if j.checkLists(); len(j.problems) > 0 {
		return Fit{}
	}
	return Fit{true, points, limit - points}
}
