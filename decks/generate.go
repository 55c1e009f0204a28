package decks

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"holotable/cards"
	"holotable/engine"
	"holotable/internal/ir"
)

// Generator makes random decks of playable cards that are legal in the format
// "printed". It is safe for concurrent use.
type Generator struct {
	cat      *catalog
	pools    pools
	wants    map[*card]ir.Traits // what each card's play restrictions mention
	compiled map[cards.Code]*engine.Definition
}

// pools are the cards to choose from.
type pools struct {
	characters, plots, battlefields []*card
	withDice, withoutDice           []*card
}

// GenerateOptions narrow the decks that a Generator makes.
type GenerateOptions struct {
	// Affiliation is "hero", "villain", "neutral", or "" for any of them.
	Affiliation string
	// Ally is a deck with which the new one must pass CheckAlliance.
	Ally *Deck
}

// NewGenerator compiles the library's playable cards, once for all its decks.
func NewGenerator(lib *cards.Library) (*Generator, error) {
	g := &Generator{cat: newCatalog(lib), wants: map[*card]ir.Traits{}, compiled: map[cards.Code]*engine.Definition{}}
	for _, f := range lib.All() {
		c, err := g.cat.card(f.Code)
		if err != nil {
			return nil, err
		}
		if !c.Playable() || !c.mayStart() || c.reverse && c.Type.InDeck() {
			continue
		}
		alone, missing, err := (&Deck{Cards: copiesOf(c.Code, 1, 1)}).compile(lib, lib.Compile)
		if err != nil {
			return nil, err
		}
		if len(missing) > 0 {
			continue
		}
		g.compiled[c.Code] = alone.Entries[0].Card
		pool := g.poolOf(c)
		script := alone.Entries[0].Card
		*pool, g.wants[c] = append(*pool, c), mentioned(script.Needs, script.Only, script.Modify)
	}
	if len(g.pools.characters) == 0 || len(g.pools.battlefields) == 0 || len(g.pools.withDice) == 0 || len(g.pools.withoutDice) == 0 {
		return nil, errors.New("too few cards are playable to build a deck")
	}
	return g, nil
}

func (g *Generator) poolOf(c *card) *[]*card {
	switch {
	case c.Type == ir.Character:
		return &g.pools.characters
	case c.Type == ir.Plot:
		return &g.pools.plots
	case c.Type == ir.Battlefield:
		return &g.pools.battlefields
	case c.Die != nil:
		return &g.pools.withDice
	}
	return &g.pools.withoutDice
}

// Around is a generator that favours one card, and the cards of the subtypes
// that its conditions mention.
func (g *Generator) Around(code cards.Code) *Generator {
	var theme ir.Subtypes
	if script := g.compiled[code]; script != nil {
		for _, a := range script.Abilities {
			theme |= mentioned(a.If, a.Subject, a.Guard).Subtypes
		}
	}
	around := *g
	for _, pool := range []*[]*card{&around.pools.characters, &around.pools.plots, &around.pools.battlefields, &around.pools.withDice, &around.pools.withoutDice} {
		for _, favoured := range []func(*card) bool{
			func(c *card) bool { return c.Traits.Subtypes&theme != 0 },
			func(c *card) bool { return c.Code == code },
		} {
			// They come to about three quarters of the pool.
			if few := slices.DeleteFunc(slices.Clone(*pool), func(c *card) bool { return !favoured(c) }); len(few) > 0 {
				*pool = slices.Concat(*pool, slices.Repeat(few, 3*len(*pool)/len(few)))
			}
		}
	}
	return &around
}

func mentioned(conditions ...*ir.Expr) (traits ir.Traits) {
	for _, condition := range conditions {
		condition.Any(func(e *ir.Expr) bool {
			traits = traits.With(e.Traits)
			return false
		})
	}
	return traits
}

var affiliations = map[string]ir.Flags{"hero": ir.Hero, "villain": ir.Villain, "neutral": 0}

// Deck makes the deck of a seed. It has 30 cards, unless its plot adds more.
func (g *Generator) Deck(seed uint64, options GenerateOptions) (*Deck, error) {
	side, sideGiven := affiliations[options.Affiliation]
	if !sideGiven && options.Affiliation != "" {
		return nil, fmt.Errorf("no affiliation %q; use hero, villain or neutral", options.Affiliation)
	}
	d := &draft{Generator: g, rng: rand.New(rand.NewPCG(seed, 0x6465636b))}
	if sideGiven {
		d.barred = sides &^ side
	}
	if options.Ally != nil {
		l, err := g.cat.layout(options.Ally.Cards)
		if err != nil {
			return nil, err
		}
		d.ally = l.judge(g.cat.lib, printed())
	}
	for range deckAttempts {
		d.layout = layout{}
		if d.pickTeam() && (!sideGiven || d.traits()&sides == side) && d.pickDraw() {
			return d.deck(fmt.Sprint("random-", seed)), nil
		}
	}
	return nil, errors.New("the playable cards make no legal deck of that kind")
}

// Compile is Deck.Compile for one of the generator's own decks. It is far
// quicker, since the cards are compiled already.
func (g *Generator) Compile(d *Deck) (engine.Deck, error) {
	deck, missing, err := d.compile(g.cat.lib, func(code cards.Code) (*engine.Definition, error) {
		if card := g.compiled[code]; card != nil {
			return card, nil
		}
		return g.cat.lib.Compile(code)
	})
	if err == nil && len(missing) > 0 {
		return d.Compile(g.cat.lib, CompileOptions{})
	}
	return deck, err
}
