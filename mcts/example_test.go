package mcts_test

import (
	"fmt"
	"log"

	"holotable/agents"
	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
	"holotable/mcts"
)

func Example() {
	list, err := decks.Load("rey", cards.Builtin())
	if err != nil {
		log.Fatal(err)
	}
	deck, err := list.Compile(cards.Builtin(), decks.CompileOptions{})
	if err != nil {
		log.Fatal(err)
	}
	match, err := engine.NewMatch(engine.DefaultSettings(), deck, deck)
	if err != nil {
		log.Fatal(err)
	}
	players := []agents.Agent{mcts.New(mcts.DefaultIterations), &agents.Random{}}
	outcome := agents.Play(new(engine.State), match, 1, players, nil)
	fmt.Println("search wins:", outcome.Winners.Has(0))
	// Output: search wins: true
}
