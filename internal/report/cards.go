package report

import (
	"fmt"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/experiments"
	"holotable/internal/carddb"
	"holotable/internal/narrate"
	"holotable/internal/prose"
	"holotable/internal/script"
)

// Card says what a card is and does, as it was played.
type Card struct {
	Name, Traits, Numbers, Die string
	// Script is its abilities in the card language, and Printed its text in the card database.
	Script, Printed string
}

// A glossary collects the cards that a report names.
type glossary struct {
	library *cards.Library
	db      *carddb.DB
	cards   []Card
	numbers map[*cards.Facts]int
}

// number is a card's place in the glossary, from 1. A patched card is an entry of its own.
func (g *glossary) number(f *cards.Facts) int {
	if n, seen := g.numbers[f]; seen {
		return n
	}
	dieless := *f
	dieless.Die = nil
	card := Card{Name: f.Name(), Traits: script.TraitLine(f), Numbers: strings.ReplaceAll(script.NumberLine(&dieless), "  ", ", ")}
	if f.Die != nil {
		var sides []string
		for _, face := range f.Die {
			sides = append(sides, narrate.Face(face))
		}
		card.Die = strings.Join(sides, " · ")
	}
	// A blank has the code of the card that it stands for, and nothing else of it.
	if source := g.library.Source(f.Code); source != nil && source.Title == f.Title {
		if card.Script = strings.TrimSpace(source.Text()); !f.Playable() {
			card.Script = "Its abilities have no exact script."
		}
		if g.db != nil && g.db.Card(f.Code) != nil {
			card.Printed = g.db.Card(f.Code).Text
		}
	}
	if !slices.Contains(g.cards, card) {
		g.cards = append(g.cards, card)
	}
	if g.numbers == nil {
		g.numbers = map[*cards.Facts]int{}
	}
	g.numbers[f] = slices.Index(g.cards, card) + 1
	return g.numbers[f]
}

// A listedCard is one of a profile's different cards.
type listedCard struct {
	*cards.Facts
	*cardSums
	copies int
	// drawable is false for the team, and for cards that start set aside.
	drawable bool
}

// patched is the cards as one seat plays them, counting from 0.
func (g *glossary) patched(rules experiments.Rules, seat int) *cards.Library {
	var patches []cards.Patch
	for _, text := range rules.Patches {
		if patch, err := g.library.ParsePatch(text); err == nil {
			patches = append(patches, patch)
		}
	}
	return g.library.Patched(seat+1, patches...)
}

func (b *builder) listing(p *profile) (list []listedCard) {
	m := p.series.Matchup
	library, player := b.glossary.patched(m.Rules, p.seat), m.Players[p.seat]
	for i, code := range player.Codes() {
		facts, known := library.Facts(code)
		if !known {
			facts = &cards.Facts{Code: code, Title: string(code)}
		}
		card := listedCard{Facts: facts, cardSums: &p.cards[i]}
		for _, c := range player.Deck.Cards {
			if c.Code == code {
				card.copies++
				card.drawable = card.drawable || facts.Type.InDeck() && !c.Aside
			}
		}
		list = append(list, card)
	}
	return list
}

func (b *builder) cards() (blocks []Block) {
	for i, p := range b.profiles {
		drawn := Block{Deck: i + 1, Heading: p.name, Table: b.drawnTable(p)}
		drawn.Text = "The win rates here are correlations, not effects: long games draw every card, and a card is kept or played when things already suit it."
		if b.plan.Kind == experiments.Impact {
			drawn.Text = "Impact is measured, in points of win rate. " + strings.Replace(drawn.Text, "here", "beside it", 1)
		} else {
			drawn.Text += " To measure what a card adds, run selfplay impact."
		}
		drawn.Note = "Played is the share of games in which it was played, of those in which it could have been. Usual round is the median of its first play."
		output := newTable("Card", "Damage", "Dice removed", "Resources")
		for _, c := range b.listing(p) {
			if games := p.games.Games; c.damage+c.removed+c.resources > 0 {
				output.add(b.cardCell(c), perGame(c.damage, games), perGame(c.removed, games), perGame(c.resources, games))
			}
		}
		blocks = append(blocks, drawn, Block{
			Deck: i + 1, Heading: "What its cards produce in a game", Table: output,
			Note: "These are means over all games, for all copies together, from both dice and abilities. Damage is before shields.",
		})
	}
	return blocks
}

func (b *builder) cardCell(c listedCard) Cell {
	cell := Cell{Text: c.Title, Card: b.glossary.number(c.Facts)}
	if c.copies > 1 {
		cell.Detail = fmt.Sprint("×", c.copies)
	}
	return cell
}

func (b *builder) drawnTable(p *profile) *Table {
	t := newTable("Card", "Wins if in opening hand", "Wins if drawn", "Wins if not drawn", "Played when playable", "Usual round")
	measured := b.plan.Kind == experiments.Impact
	for _, c := range b.listing(p) {
		if !c.drawable {
			continue
		}
		round := noValue
		if n := c.firstPlayed.median(); n > 0 {
			round = number(n)
		}
		row := []Cell{b.cardCell(c), tallied(c.opening), tallied(c.drawn), tallied(c.notDrawn), share(c.played, c.playable), round}
		if measured {
			row = slices.Insert(row, 1, b.impactOf(c.Code))
		}
		t.add(row...)
	}
	if measured {
		t.Columns = slices.Insert(t.Columns, 1, "Impact")
		t.sortBy(1)
	}
	return t
}

func (b *builder) impactOf(code cards.Code) Cell {
	original := b.glossary.library.Original
	for _, row := range b.Result.Rows {
		if row.Change != nil && original(row.Code) == original(code) {
			return change(row.Delta, row.DeltaCI)
		}
	}
	return noValue
}

func (b *builder) warnOfIdleCards() {
	const mostNamed = 8
	var idle []string
	for _, p := range b.profiles {
		for _, c := range b.listing(p) {
			// These two have a plainer cause, which is said elsewhere.
			barred := !c.Playable() || slices.Contains(p.series.Matchup.Players[p.seat].Tactics.NeverPlay, c.Title)
			if (experiments.Use{Drawn: c.drawn.Games, Played: c.played}).Hardly() && !barred && !slices.Contains(idle, c.Title) {
				idle = append(idle, c.Title)
			}
		}
	}
	if len(idle) > mostNamed {
		idle = append(idle[:mostNamed-1], fmt.Sprintf("%d other cards", len(idle)-mostNamed+1))
	}
	if idle != nil {
		b.warnf("Hardly ever played (in under 5%% of the games in which it was drawn): %s. A person may get more out of such a card than the agent did.",
			prose.List(idle))
	}
}
