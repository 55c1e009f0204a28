package train

import (
	"context"

	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
)

// Pool is the decks to learn from, and others that are held out to judge by.
type Pool struct {
	settings          engine.Settings
	own               []engine.Deck
	training, heldOut []engine.Deck
}

// trainingSeeds is set in the seed of every deck of a pool. The decks that
// measure strength came from seeds without it.
const trainingSeeds = 1 << 63

// NewPool makes count random legal decks to learn from, and a tenth as many to
// hold out. The user's own decks, if any, take three seats in four.
func NewPool(ctx context.Context, lib *cards.Library, settings engine.Settings, own []engine.Deck, count int, seed uint64) (*Pool, error) {
	generator, err := decks.NewGenerator(lib)
	if err != nil {
		return nil, err
	}
	all := make([]engine.Deck, count+max(count/10, 2))
	for i := range all {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		deck, err := generator.Deck(engine.GameSeed(^seed, i)|trainingSeeds, decks.GenerateOptions{})
		if err != nil {
			return nil, err
		}
		if all[i], err = generator.Compile(deck); err != nil {
			return nil, err
		}
	}
	return &Pool{settings, own, all[:count], all[count:]}, nil
}

func (p *Pool) match(others []engine.Deck, random *engine.Random) (*engine.Match, error) {
	var pair [2]engine.Deck
	for i := range pair {
		from := others
		if len(p.own) > 0 && random.Below(4) > 0 {
			from = p.own
		}
		pair[i] = from[random.Below(len(from))]
	}
	return engine.NewMatch(p.settings, pair[:]...)
}
