package experiments_test

import (
	"context"
	"fmt"
	"log"

	"holotable/agents"
	"holotable/engine"
	"holotable/experiments"
)

// idler always makes the first move on offer, which for an action is to pass.
type idler struct{}

func (idler) Start(uint64)                     {}
func (idler) Choose(v engine.View) engine.Move { return v.Move(0) }

func ExampleRegisterBot() {
	experiments.RegisterBot("idler", func() agents.Agent { return idler{} })
	config, err := experiments.ParseConfig("league.yaml", "{kind: league, games: 20, decks: [rey], agents: [learned, 'bot:idler']}")
	if err != nil {
		log.Fatal(err)
	}
	plan, options, err := config.Plan(experiments.Sources{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := plan.Run(context.Background(), options)
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range result.Rows {
		fmt.Println(row.Name, row.WinRate)
	}
	_, err = experiments.ParseAgent("bot:absent")
	fmt.Println(err)
	// Output:
	// rey (learned) 1
	// rey (bot:idler) 0
	// no agent "bot:absent" in this program; a Go program adds one with experiments.RegisterBot
}
