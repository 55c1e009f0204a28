package experiments

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/script"
	"holotable/internal/search"
)

var teamsKeys = []string{"card", "with", "points", "field", "decks", "sets", "target", "time"}

const (
	mostPrices = 20
	// usualReach is how far the prices go each way from the present one.
	usualReach = 2
)

func planTeams(p *planner) {
	if p.readAnyField(); !p.needOneFormat("since teams depend on its points and bans") {
		return
	}
	at, listed := p.required("card"), &decks.Deck{}
	for _, item := range append([]value{at}, p.get("with").list()...) {
		if name := item.text(); name != "" {
			if f, err := p.reader(1).Member(name); item.check(err) {
				listed.Cards = append(listed.Cards, decks.Card{Code: f.Code, Grade: 1})
			}
		}
	}
	if p.failed() {
		return
	}
	card := p.facts(listed.Cards[0].Code)
	listed.Name = card.Title
	if _, err := listed.Compile(p.lib, decks.CompileOptions{AllowMissing: p.Cards.AllowMissing}); !at.check(err) {
		return
	}
	d := &deckSearch{Limits: search.Limits{Listed: listed, Pool: p.formatPool(p.reader(1))}, Format: p.format.Name, FormatText: p.format.Text()}
	p.Search = &Search{Deck: d, Target: p.get("target").positive(1, 0.5)}
	for _, entry := range p.get("decks").list() {
		p.Search.Examples = append(p.Search.Examples, p.decks(entry, 1)...)
	}
	of := string(p.lib.Original(card.Code)) + ".points"
	for _, price := range p.readPrices(card) {
		p.addRow(at, Contender{
			Name: card.Title + " at " + price, Values: []SweepValue{{of, price}},
			Player: Player{Deck: listed, Agent: p.agents[0]}, Rules: p.rules,
		})
	}
	if p.failed() {
		return
	}
	scout, err := p.scout(p.lib)
	if !at.check(err) {
		return
	}
	if asked := p.get("points"); asked.given() {
		at = asked
	}
	var rows []Contender
	for i, row := range p.Rows {
		switch row.Deck = scout.Draft(i); {
		case row.Deck != nil:
			rows = append(rows, row)
		case scout.Teams[i] > 0:
			at.fault("%s: the pool has too few playable cards to fill a deck; widen it", row.Name)
		case i == 0:
			at.fault("%s fits no legal team of playable cards in %s", row.Name, p.format.Name)
		default:
			p.warn("%s fits no legal team, and is left out.", row.Name)
		}
	}
	p.Rows = rows
	p.tryTable()
	p.readBudget(len(p.Rows)*max(3*search.LeastBudget, 200*len(p.Field)), func() (trial []*Matchup) {
		for j, opponent := range p.Field {
			trial = append(trial, p.matchup(j, p.rules, p.Rows[0].Player, opponent.Player))
		}
		return trial
	})
}

// readPrices lists the card's present points, and then the others to try from
// the cheapest. A lone number is the first value, and moves the rest with it.
func (p *planner) readPrices(card *cards.Facts) []string {
	now, err := p.reader(1).Points(card.Code)
	if err == nil && len(now) == 0 {
		err = fmt.Errorf("%s has no points to change", card.Title)
	}
	if !p.get("card").check(err) {
		return nil
	}
	from := func(first int) (points []int) {
		for _, n := range now {
			points = append(points, n+first-now[0])
		}
		return points
	}
	var others [][]int
	listed := p.get("points")
	for _, item := range listed.list() {
		for _, word := range item.words() {
			node := *item.node
			node.Value = word
			for _, v := range spread(item.child(item.key, &node)) {
				points, err := script.ParsePoints(strings.ReplaceAll(v.text(), " ", ""))
				if len(points) == 1 {
					points = from(points[0])
				}
				if err == nil {
					_, err = p.lib.ParsePatch(fmt.Sprintf("%s.points=%s", card.Code, script.PointsText(points)))
					err = errors.Unwrap(err)
				}
				if !v.check(err) {
					return nil
				}
				others = append(others, points)
			}
		}
	}
	for step := -usualReach; step <= usualReach && !listed.given(); step++ {
		others = append(others, from(now[0]+step))
	}
	slices.SortFunc(others, slices.Compare)
	prices := []string{script.PointsText(now)}
	for _, points := range others {
		if text := script.PointsText(points); !slices.Contains(prices, text) {
			prices = append(prices, text)
		}
	}
	if len(prices) > mostPrices {
		listed.fault("%s has %d values with the present one, and the limit is %d", listed.name(), len(prices), mostPrices)
		return nil
	}
	return prices
}

// scout finds the teams at each row's price.
func (p *Plan) scout(lib *cards.Library) (*search.Scout, error) {
	var spaces []*search.Space
	for _, row := range p.Rows {
		priced, err := row.priced(lib)
		if err != nil {
			return nil, err
		}
		space, err := p.Search.Deck.space(priced, p.Seed)
		if err != nil {
			return nil, err
		}
		spaces = append(spaces, space)
	}
	examples := slices.Clone(p.Search.Examples)
	for _, opponent := range p.Field {
		examples = append(examples, opponent.Deck)
	}
	return search.NewScout(spaces, examples)
}
