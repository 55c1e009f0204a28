package experiments

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/ir"
	"holotable/internal/search"
	"holotable/stats"
)

// Team is some characters, with a plot or none.
type Team struct {
	Cards []TeamCard `json:"cards"`
	// Points is what it costs after discounts.
	Points int `json:"points"`
}

// TeamCard is one character or plot of a team.
type TeamCard struct {
	Code cards.Code `json:"code"`
	Name string     `json:"name"`
	// Grade counts from 1 through the card's point values: 2 is elite.
	Grade int `json:"grade"`
}

// NewTeam names the characters and plots among some cards, which the library must have.
func NewTeam(lib *cards.Library, list []decks.Card, points int) Team {
	t := Team{Points: points}
	for _, part := range []ir.CardType{ir.Character, ir.Plot} {
		for _, c := range list {
			if f, _ := lib.Facts(c.Code); f.Type == part && !c.Aside {
				t.Cards = append(t.Cards, TeamCard{c.Code, f.Title, c.Grade})
			}
		}
	}
	return t
}

// String is like "Elite Rey (01038), 2x Padawan (01036)".
func (t Team) String() string {
	var parts []string
	for i, c := range t.Cards {
		if slices.Index(t.Cards, c) < i {
			continue
		}
		text := c.Name + " (" + string(c.Code) + ")"
		if c.Grade == 2 {
			text = "Elite " + text
		} else if c.Grade > 2 {
			text += fmt.Sprintf(" with %d dice", c.Grade)
		}
		if copies := len(slices.DeleteFunc(slices.Clone(t.Cards), func(o TeamCard) bool { return o != c })); copies > 1 {
			text = fmt.Sprintf("%dx %s", copies, text)
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, ", ")
}

// Price is what the kind teams adds to a row: a card's points, and the best team found at them.
type Price struct {
	Points string `json:"points"`
	// Teams counts the legal teams of playable cards.
	Teams int `json:"teams"`
	// Target is the win rate of a fair price. Placing is where the row's interval lies from it.
	Target  float64 `json:"target"`
	Placing Placing `json:"placing"`
}

// Placing is where an interval lies from a target.
type Placing string

// The placings.
const (
	Above Placing = "above"
	Near  Placing = "near"
	Below Placing = "below"
)

func placing(ci stats.Interval, target float64) Placing {
	switch {
	case ci.Low > target:
		return Above
	case ci.High < target:
		return Below
	}
	return Near
}

func conductTeams(s *session, r *Result) error {
	rows, target := s.plan.Rows, s.plan.Search.Target
	lib, err := s.plan.Cards.Library()
	if err != nil {
		return err
	}
	scout, err := s.plan.scout(lib)
	if err != nil {
		return err
	}
	s.progress.Expected = s.plan.Games
	fresh, o := min(s.plan.Games/5, mostFresh), s.optimization(rows[0], s.plan.Field)
	best, err := o.findTeams(scout, s.plan.Games-fresh)
	if err != nil {
		r.Rows = []Row{o.row(rows[0].Name, o.finalist(0, rows[0].Name, rows[0].Deck, nil))}
		return err
	}
	var finalists []*finalist
	for i, row := range rows {
		best[i] = best[i].Inheriting(lib, best[0])
		best[i].Name, finalists = row.Name, append(finalists, o.finalist(i, row.Name, best[i], nil))
	}
	s.progress.Expected = s.progress.Games + fresh
	err = s.measure(finalists, fresh/len(rows)/len(o.field))
	for i, c := range rows {
		team, errTeam := s.plan.teamOf(lib, c, best[i])
		row := o.row(c.Name, finalists[i])
		row.Proposal = &Proposal{List: best[i].Text(lib), Swaps: []Swap{}}
		row.Price = &Price{c.Values[0].Value, scout.Teams[i], target, placing(row.CI, target)}
		r.Rows, r.Teams, err = append(r.Rows, row), append(r.Teams, team), errors.Join(err, errTeam)
	}
	if judgeFinalists(r.Rows, finalists, o.weights); err != nil {
		return err
	}
	return s.writeLists(r.Rows, "team")
}

// findTeams finds a deck for each row. Of the budget, four tenths survey teams,
// five go evenly to the rows' shortlists, and one to a playoff of their winners.
func (o *optimization) findTeams(scout *search.Scout, budget int) ([]*decks.Deck, error) {
	if err := scout.Survey(budget*4/10, o.trial); err != nil {
		return nil, err
	}
	hunts := make([]*hunt, len(o.plan.Rows))
	for i := range hunts {
		hunts[i] = &hunt{optimization: o.optimization(o.base, o.field), shortlist: scout.Shortlist(i)}
	}
	if err := o.abreast(hunts, budget/2/len(hunts)); err != nil {
		return nil, err
	}
	var winners []*decks.Deck
	for _, h := range hunts {
		winners = append(winners, h.best)
	}
	// No search so far can have reached an index as high as the budget.
	return scout.Playoff(winners, budget, budget/10, o.trial)
}

// teamOf is a deck's team at a row's price, with the priced card first.
func (p *Plan) teamOf(lib *cards.Library, row Contender, deck *decks.Deck) (Team, error) {
	priced, err := row.priced(lib)
	if err != nil {
		return Team{}, err
	}
	format, err := p.Search.Deck.format(priced)
	if err != nil {
		return Team{}, err
	}
	verdict, err := deck.Check(priced, format)
	named := p.Search.Deck.Listed.Cards[0].Code
	others := slices.DeleteFunc(slices.Clone(deck.Cards), func(c decks.Card) bool { return c.Code == named })
	own := slices.DeleteFunc(slices.Clone(deck.Cards), func(c decks.Card) bool { return c.Code != named })
	return NewTeam(lib, slices.Concat(own, others), verdict.Points), err
}

// priced is the cards at the price of a row of the kind teams.
func (c Contender) priced(lib *cards.Library) (*cards.Library, error) {
	return Rules{Patches: append(slices.Clip(c.Patches), c.Values[0].Of+"="+c.Values[0].Value)}.library(lib, 1)
}
