package agents_test

import (
	"fmt"
	"log"

	"holotable/agents"
	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
)

// eager is someone's own bot. It activates whatever it can, and leaves every
// other decision to the learned policy.
type eager struct{ fallback agents.Agent }

func (e eager) Start(seed uint64) { e.fallback.Start(seed) }

func (e eager) Choose(v engine.View) engine.Move {
	for i := range v.MoveCount() {
		if m := v.Move(i); m.Kind == engine.Activate {
			return m
		}
	}
	return e.fallback.Choose(v)
}

func starters() *engine.Match {
	var compiled []engine.Deck
	for _, name := range []string{"kylo-ren", "rey"} {
		list, err := decks.Load(name, cards.Builtin())
		if err != nil {
			log.Fatal(err)
		}
		deck, err := list.Compile(cards.Builtin(), decks.CompileOptions{})
		if err != nil {
			log.Fatal(err)
		}
		compiled = append(compiled, deck)
	}
	match, err := engine.NewMatch(engine.DefaultSettings(), compiled...)
	if err != nil {
		log.Fatal(err)
	}
	return match
}

// A bot of your own needs two methods. Here one plays the yardstick, with the decks swapped.
func ExampleAgent() {
	bot, game, match := eager{agents.NewLearned(nil)}, new(engine.State), starters()
	wins := 0
	for i := range 100 {
		seat := engine.Seat(i % 2)
		players := []agents.Agent{agents.Simple{}, agents.Simple{}}
		players[seat] = bot
		if agents.Play(game, match, engine.GameSeed(1, i/2), players, nil).Winners.Has(seat) {
			wins++
		}
	}
	fmt.Println("wins most games:", wins > 50)
	// Output: wins most games: true
}

func ExampleLearned_WinChance() {
	agent, game := agents.NewLearned(nil), new(engine.State)
	var last [2]float64
	for game.Start(starters(), 1, nil); !game.Over(); {
		d := game.Decision()
		if d.Topic == engine.TakeAction {
			last = [2]float64{agent.WinChance(game.Spectate(), 0), agent.WinChance(game.Spectate(), 1)}
		}
		game.Apply(agent.Choose(game.View(d.Seat)))
	}
	fmt.Printf("the chances add up to %.2f\n", last[0]+last[1])
	// Output: the chances add up to 1.00
}
