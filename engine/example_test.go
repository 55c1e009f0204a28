package engine_test

import (
	"fmt"
	"log"

	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
)

// Players who only pass and discard their whole hands run out of a 20-card deck in round 4.
func Example() {
	library := cards.Builtin()
	list, err := decks.Load("rey", library)
	if err != nil {
		log.Fatal(err)
	}
	deck, err := list.Compile(library, decks.CompileOptions{})
	if err != nil {
		log.Fatal(err)
	}
	match, err := engine.NewMatch(engine.DefaultSettings(), deck, deck)
	if err != nil {
		log.Fatal(err)
	}

	game := new(engine.State)
	for game.Start(match, 1, nil); !game.Over(); {
		moves := game.Moves(nil)
		if game.Decision().Topic == engine.UpkeepDiscard {
			game.Apply(moves[1]) // the first card, rather than Done
		} else {
			game.Apply(moves[0]) // Pass, or Done
		}
	}
	fmt.Println(game.Outcome().Ending, "in round", game.Outcome().Rounds)
	// Output: deck_out in round 4
}
