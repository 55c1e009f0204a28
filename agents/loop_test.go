package agents_test

import (
	"strings"
	"testing"

	"holotable/agents"
	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
)

func TestHeuristicLeavesOptionalLoops(t *testing.T) {
	const rest = " 01057 01057 01058 01058 01059 01059 01060 01060 01061 01061 01063 01063 01156 01156 01154 01154 01117 01117 01171"
	rival, err := decks.Load("kylo-ren", cards.Builtin())
	if err != nil {
		t.Fatal(err)
	}
	for name, codes := range map[string]string{
		"two events that play each other":   "01048 01048 01046 01048 02112 02112",
		"an upgrade that puts off a defeat": "02037 09071 09071 09071 09071 01059",
	} {
		list, copies := new(decks.Deck), map[cards.Code]int{}
		for word := range strings.FieldsSeq(codes + rest) {
			code := cards.Code(word)
			list.Cards = append(list.Cards, decks.Card{Code: code, Grade: 1, Key: engine.KeyOf(code, copies[code])})
			copies[code]++
		}
		var both [2]engine.Deck
		for seat, deck := range []*decks.Deck{list, rival} {
			if both[seat], err = deck.Compile(cards.Builtin(), decks.CompileOptions{}); err != nil {
				t.Fatal(err)
			}
		}
		match, err := engine.NewMatch(engine.DefaultSettings(), both[:]...)
		if err != nil {
			t.Fatal(err)
		}
		game, players := new(engine.State), []agents.Agent{&agents.Heuristic{}, &agents.Heuristic{}}
		for seed := range uint64(1500) {
			if agents.Play(game, match, seed, players, nil).Ending == engine.Aborted {
				t.Fatalf("with %s, game %d was aborted: %s", name, seed, game.Fault())
			}
		}
	}
}
