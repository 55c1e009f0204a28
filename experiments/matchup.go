package experiments

import (
	"slices"

	"holotable/agents"
	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
)

// Matchup is everything that decides a series of games, as plain data. Game
// number i of it is the same wherever one build plays it.
type Matchup struct {
	Seed    uint64   `json:"seed,string"`
	Players []Player `json:"players"`
	Rules
	// Cards is the same for all of a run's matchups, and is stored once, with its plan.
	Cards *CardPool `json:"cards,omitempty"`
}

// Player is one seat's deck, and how it is played.
type Player struct {
	Deck    *decks.Deck `json:"deck"`
	Agent   AgentSpec   `json:"agent"`
	Tactics Tactics     `json:"tactics,omitzero"`
}

// Rules are a matchup's settings and its changes to cards.
type Rules struct {
	Settings engine.Settings `json:"settings"`
	// Patches are as cards.Library.ParsePatch reads them. The last one wins.
	Patches []string `json:"patches,omitempty"`
}

// CardPool says which cards there are, besides the built-in ones.
type CardPool struct {
	Scripts []cards.Script `json:"scripts,omitempty"`
	// AllowMissing lets cards without a script play with their dice and no abilities.
	AllowMissing bool `json:"allow_missing,omitempty"`
}

// Library is the built-in cards with the pool's scripts. The pool may be nil.
func (c *CardPool) Library() (*cards.Library, error) {
	if c == nil {
		return cards.Builtin(), nil
	}
	return cards.Builtin().With(c.Scripts...)
}

// Codes lists the deck's different cards, in the order of a game's record of them.
func (p Player) Codes() (codes []cards.Code) {
	for _, c := range p.Deck.Cards {
		if !slices.Contains(codes, c.Code) {
			codes = append(codes, c.Code)
		}
	}
	return codes
}

// GameSeed is the seed of one game. With Compile and Agents, it is all that
// agents.Play needs to play that game again.
func (m *Matchup) GameSeed(index int) uint64 { return engine.GameSeed(m.Seed, index) }

// Agents makes an agent for each seat, which follows that player's tactics.
func (m *Matchup) Agents() []agents.Agent {
	made := make([]agents.Agent, len(m.Players))
	for i, p := range m.Players {
		made[i] = p.Tactics.Bind(p.Agent.New())
	}
	return made
}

// Compile makes the match that the engine plays.
func (m *Matchup) Compile() (*engine.Match, error) {
	lib, err := m.Cards.Library()
	if err != nil {
		return nil, err
	}
	return m.compile(lib)
}

func (m *Matchup) compile(lib *cards.Library) (*engine.Match, error) {
	options := decks.CompileOptions{AllowMissing: m.Cards != nil && m.Cards.AllowMissing}
	compiled := make([]engine.Deck, len(m.Players))
	for i, p := range m.Players {
		if err := p.Agent.Err(); err != nil {
			return nil, err
		}
		patched, err := m.library(lib, i+1)
		if err != nil {
			return nil, err
		}
		if compiled[i], err = p.Deck.Compile(patched, options); err != nil {
			return nil, err
		}
	}
	return engine.NewMatch(m.Settings, compiled...)
}

// library is the cards as one seat plays them. Seats count from 1.
func (r Rules) library(lib *cards.Library, seat int) (*cards.Library, error) {
	if len(r.Patches) == 0 {
		return lib, nil
	}
	patches := make([]cards.Patch, len(r.Patches))
	for i, text := range r.Patches {
		var err error
		if patches[i], err = lib.ParsePatch(text); err != nil {
			return nil, err
		}
	}
	return lib.Patched(seat, patches...), nil
}

// batchSize is how many games make a batch: enough that handing it over costs
// little, and few enough that an interruption loses little. It changes no result.
func (m *Matchup) batchSize() int {
	const quickGames, iterationsInBatch = 200, 400
	iterations := 0
	for _, p := range m.Players {
		iterations += p.Agent.iterations
	}
	if iterations == 0 {
		return quickGames
	}
	return min(quickGames, max(1, iterationsInBatch/iterations))
}
