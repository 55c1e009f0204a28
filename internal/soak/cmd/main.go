// Command cmd is `make soak`. It fails on a panic, a broken invariant, or one
// aborted game in 10,000, and lists the abilities that never fired.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"

	"holotable/cards"
	"holotable/internal/soak"
)

const (
	shown = 20
	// A short soak leaves too many abilities idle to go after each.
	mostPursued   = 40
	pursuitTables = 5000
)

func nameOf(a soak.Ability) string {
	facts, _ := cards.Builtin().Facts(a.Card)
	return fmt.Sprintf("ability %d of %s (%s)", a.Index+1, facts.Title, a.Card)
}

func main() {
	games := flag.Int("games", 1_000_000, "how many games to play")
	first := flag.Int("first", 0, "the number of the first table")
	flag.Parse()
	log.SetFlags(0)

	tables, err := soak.NewTables(cards.Builtin())
	if err != nil {
		log.Fatal(err)
	}
	report, err := tables.Run(context.Background(), *first, *games/soak.GamesPerTable)
	if err != nil {
		log.Fatal(err)
	}
	idle, err := tables.NeverFired(report)
	if err != nil {
		log.Fatal(err)
	}
	if len(idle) <= mostPursued {
		for _, a := range idle {
			before := report.Games
			if err := tables.Pursue(context.Background(), a, pursuitTables, report); err != nil {
				log.Fatal(err)
			}
			fmt.Printf("%s was idle in random decks, and got %d games of decks built around it\n", nameOf(a), report.Games-before)
		}
		if idle, err = tables.NeverFired(report); err != nil {
			log.Fatal(err)
		}
	}
	for _, lines := range [][]string{report.Failures, report.Aborted} {
		for _, line := range lines[:min(len(lines), shown)] {
			fmt.Println(line)
		}
	}
	for _, a := range idle {
		fmt.Println("never fired:", nameOf(a))
	}
	fmt.Printf("%d games: %d failures, %d aborted, %d abilities never fired\n", report.Games, len(report.Failures), len(report.Aborted), len(idle))
	if len(report.Failures) > 0 || len(report.Aborted)*10_000 >= report.Games {
		os.Exit(1)
	}
}
