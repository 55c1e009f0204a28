package experiments_test

import (
	"context"
	"fmt"
	"log"

	"holotable/experiments"
)

// A variant that changes nothing meets the same luck, so it differs by exactly 0.
func Example() {
	config, err := experiments.ParseConfig("example.yaml", `
kind: compare
games: 100
deck: kylo-ren
field: [rey]
variants:
  - name: as printed
    patch: [01011.health=11]
`)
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
	variant := result.Rows[1]
	fmt.Println(variant.Name, variant.Games, variant.Delta, variant.Significant)
	// Output: as printed 100 0 false
}

func ExampleParseAgent() {
	spec, _ := experiments.ParseAgent("MCTS:500")
	_, err := experiments.ParseAgent("heurstic")
	fmt.Println(spec)
	fmt.Println(err)
	// Output:
	// mcts:500
	// no agent "heurstic"; did you mean "heuristic"?
}
