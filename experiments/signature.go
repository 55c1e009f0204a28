package experiments

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash"
	"sync"

	"holotable/agents"
	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
	"holotable/internal/record"
	"holotable/mcts"
)

// Signature is the digest of a fixed set of games, in which every agent plays
// the built-in decks. It changes only when rules, agents or those cards do.
func Signature() string { return signature() }

var signature = sync.OnceValue(func() string {
	series := []struct {
		players []agents.Agent
		games   int
	}{
		{[]agents.Agent{&agents.Random{}, &agents.Random{}}, 8},
		{[]agents.Agent{agents.Simple{}, &agents.Heuristic{}}, 4},
		{[]agents.Agent{&agents.Heuristic{}, &agents.Heuristic{}}, 4},
		{[]agents.Agent{&occasionalSearch{Agent: mcts.New(12)}, agents.Simple{}}, 1},
	}
	digest, state := sha256.New(), new(engine.State)
	for _, names := range [][2]string{{"kylo-ren", "rey"}, {"gs-hero", "gs-villain"}} {
		match := builtinMatch(names)
		for seed, s := range series {
			for i := range s.games {
				outcome := agents.Play(state, match, engine.GameSeed(uint64(seed), i), s.players, nil)
				record.Digest(digest, []record.Outcome{outcomeOf(outcome)})
			}
		}
	}
	return short(digest)
})

// occasionalSearch searches only now and then, to keep the signature quick.
type occasionalSearch struct {
	agents.Agent
	decisions int
}

func (a *occasionalSearch) Choose(v engine.View) engine.Move {
	if a.decisions++; a.decisions%12 == 0 {
		return a.Agent.Choose(v)
	}
	return agents.Simple{}.Choose(v)
}

func builtinMatch(names [2]string) *engine.Match {
	must := func(err error) {
		if err != nil {
			panic(fmt.Sprintf("the built-in decks %v are faulty: %v", names, err))
		}
	}
	var compiled [2]engine.Deck
	reader := decks.NewReader(cards.Builtin(), nil)
	for i, name := range names {
		deck, err := reader.Load(name)
		must(err)
		compiled[i], err = deck.Compile(cards.Builtin(), decks.CompileOptions{AllowMissing: true})
		must(err)
	}
	match, err := engine.NewMatch(engine.DefaultSettings(), compiled[:]...)
	must(err)
	return match
}

func short(h hash.Hash) string { return hex.EncodeToString(h.Sum(nil)[:8]) }

var endings = [...]record.Ending{
	engine.Defeat: record.Defeat, engine.DeckOut: record.DeckOut, engine.ByCard: record.ByCard, engine.Aborted: record.Aborted,
}

func outcomeOf(o engine.Outcome) record.Outcome {
	return record.Outcome{
		Winners: uint8(o.Winners), Ending: endings[o.Ending], RollOff: uint8(o.RollOff),
		Rounds: o.Rounds, Actions: uint32(o.Actions), Decisions: uint32(o.Decisions),
	}
}
